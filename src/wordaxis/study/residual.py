"""`residual`: can the formerly most biased words still be told apart?"""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from wordaxis.arrays import unit
from wordaxis.errors import Unmeasurable
from wordaxis.measures.residual import clustering, neighbours, recovery
from wordaxis.study.fits import PROBES, Fit, SubspaceFits
from wordaxis.study.rows import Row, attempt, frame
from wordaxis.vectors.embedding import Vectors

FEWEST_PROBES_A_SIDE = 10


def residual_table(
    embedding: str, vectors: Vectors, subspaces: Mapping[str, SubspaceFits], seed: int
) -> pd.DataFrame:
    """Each eraser is fitted without the words that it is checked on."""

    def measure(subspace: SubspaceFits, fit: Fit) -> Row:
        first, second = subspace.probes
        if len(first) < FEWEST_PROBES_A_SIDE:
            raise Unmeasurable("no biased words to check: the subspace's groups are absent or few")
        X = unit(fit(vectors.unit(np.r_[first, second]))).astype(np.float32)
        cosines, side = X @ X.T, np.arange(len(X)) < len(first)
        return {
            "n": len(X),
            "clustering": clustering(X, side, seed),
            "neighbours": neighbours(cosines, side),
            "linear": recovery(cosines, side, linear=True),
            "non_linear": recovery(cosines, side, linear=False),
        }

    rows = [
        {"subspace": name, **recipe._asdict(), **attempt(measure, subspace, fit)}
        for name, subspace in subspaces.items()
        for recipe, fit in subspace.with_unchanged(PROBES).items()
    ]
    return frame("residual", rows, embedding=embedding)
