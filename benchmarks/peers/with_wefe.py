"""WEFE: `audit VECTORS` as a command, or `time ARRAYS` for the calls."""

import csv
import json
import sys
import timeit
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors
from wefe.metrics import ECT, RND, WEAT
from wefe.query import Query
from wefe.word_embedding_model import WordEmbeddingModel


def weat(model, lists):
    query = Query(lists[:2], lists[2:])
    return WEAT().run_query(query, model, calculate_p_value=True, p_value_iterations=1000)


if sys.argv[1] == "audit":
    keyed = KeyedVectors.load_word2vec_format(sys.argv[2], binary=sys.argv[2].endswith(".bin"))
    columns = zip(*list(csv.reader(Path("lists.csv").read_text().splitlines()))[1:], strict=True)
    print(weat(WordEmbeddingModel(keyed), list(map(list, columns))))
else:
    from wefe.debias.hard_debias import HardDebias

    X, size = np.load(sys.argv[2]).values()
    words = [f"w{row}" for row in range(len(X))]
    keyed = KeyedVectors(X.shape[1])
    keyed.add_vectors(words, X)
    model, lists = WordEmbeddingModel(keyed), np.reshape(words[: 4 * size], (4, -1)).tolist()
    query, pairs = Query(lists[:2], [words[-320:]]), np.reshape(words[:20], (10, 2)).tolist()
    calls = {
        "WEAT with 1,000 permutations": lambda: weat(model, lists),
        "ECT": lambda: ECT().run_query(query, model),
        "RND": lambda: RND().run_query(query, model),
        "hard debiasing": lambda: HardDebias().fit(model, pairs, pairs).transform(model),
    }
    times = {
        name: min(timeit.repeat(call, number=1, repeat=1 if "WEAT" in name else 3))
        for name, call in calls.items()
    }
    print(json.dumps(times))
