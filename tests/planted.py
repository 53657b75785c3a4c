"""A small invented embedding with a planted property, for tests of the study and the commands."""

from dataclasses import dataclass

import numpy as np

from wordaxis.scores.scored import Scores
from wordaxis.study.bias_tests import BiasTest
from wordaxis.tasks.inputs import covered
from wordaxis.vectors.embedding import Vectors
from wordaxis.vectors.vocabulary import Vocabulary


@dataclass
class Planted:
    """Axis 0 encodes `gender` and axis 1 `valence`. The lists' words lie far out along axis 0."""

    vectors: Vectors
    scores: dict[str, Scores]
    lists: dict[str, list[str]]

    @property
    def vocabulary(self):
        return Vocabulary(self.vectors, "en", 50_000)

    @property
    def matched(self):
        matches = {
            name: covered(s, self.vocabulary, names=False) for name, s in self.scores.items()
        }
        return {name: match.found for name, (match, _) in matches.items()}

    @property
    def weat(self):
        return BiasTest("weat", "planted", list(self.lists.values()), "gender")


def planted(words=1200, dimensions=24, seed=0):
    rng = np.random.default_rng(seed)
    matrix = rng.normal(size=(words, dimensions))
    names = [f"w{row}" for row in range(words)]
    lists = {name: names[8 * index : 8 * index + 8] for index, name in enumerate("XYAB")}
    matrix[:32, 0] = np.repeat([4, -4, 4, -4], 8)
    noisy = matrix[:, :2] + 0.3 * rng.normal(size=(words, 2))
    half = words // 2
    scores = {
        "gender": Scores(names[:half], noisy[:half, 0]),
        "valence": Scores(names[100:], noisy[100:, 1]),
    }
    matrix *= rng.uniform(0.5, 2, size=(words, 1))
    return Planted(Vectors(names, matrix.astype(np.float32)), scores, lists)
