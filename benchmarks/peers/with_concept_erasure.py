"""LEACE by concept-erasure: `debias VECTORS OUT` as a command, or `time ARRAYS` for the calls."""

import csv
import json
import sys
import timeit
from pathlib import Path

import numpy as np
import torch
from concept_erasure import LeaceEraser

if sys.argv[1] == "debias":
    from gensim.models import KeyedVectors

    binary = sys.argv[2].endswith(".bin")
    model = KeyedVectors.load_word2vec_format(sys.argv[2], binary=binary)
    words, scores = zip(
        *list(csv.reader(Path("scores.csv").read_text().splitlines()))[1:], strict=True
    )
    eraser = LeaceEraser.fit(torch.tensor(model[words]), torch.tensor(list(map(float, scores))))
    model.vectors = eraser(torch.from_numpy(model.vectors)).numpy()
    model.save_word2vec_format(sys.argv[3], binary=binary)
else:
    X, y = (torch.from_numpy(array) for array in np.load(sys.argv[2]).values())
    eraser = LeaceEraser.fit(X, y)
    calls = {"LEACE, fit": lambda: LeaceEraser.fit(X, y), "LEACE, apply": lambda: eraser(X)}
    print(json.dumps({name: min(timeit.repeat(call, number=1)) for name, call in calls.items()}))
