"""scikit-learn estimators around the directions that are fitted on scores."""

from typing import ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import (
    BaseEstimator,
    ClassNamePrefixFeaturesOutMixin,
    RegressorMixin,
    TransformerMixin,
)
from sklearn.utils.validation import check_is_fitted, validate_data

from wordaxis.arrays import Floats, least_squares_line
from wordaxis.directions.regression import fit_direction


class _Direction(ClassNamePrefixFeaturesOutMixin, TransformerMixin, RegressorMixin, BaseEstimator):
    """After `fit`, `direction_` (d,) has unit length and points toward high scores.

    `coef_` and `intercept_` are the least-squares line from the projection to the scores.
    """

    method: ClassVar[str]

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Fit on vectors `X` (n, d) with scores `y` (n,)."""
        vectors, scores = validate_data(
            self, X, y, dtype=np.float64, y_numeric=True, ensure_min_samples=2
        )
        self.direction_ = fit_direction(vectors, scores, self.method)
        slope, self.intercept_ = least_squares_line(vectors @ self.direction_, scores)
        self.coef_ = slope * self.direction_
        self._n_features_out = 1
        return self

    def transform(self, X: ArrayLike) -> Floats:
        """Each vector's projection (n, 1) on the direction."""
        return self._vectors(X) @ self.direction_[:, None]

    def predict(self, X: ArrayLike) -> Floats:
        """Each vector's score (n,), on the scale of the fitted scores."""
        return self._vectors(X) @ self.coef_ + self.intercept_

    def _vectors(self, X: ArrayLike) -> Floats:
        check_is_fitted(self)
        return validate_data(self, X, dtype=np.float64, reset=False)


class MaxCov(_Direction):
    """The direction whose projections have the greatest covariance with the scores."""

    method = "maxcov"


class MaxCorr(_Direction):
    """The direction whose projections have the greatest correlation with the scores."""

    method = "maxcorr"


class RidgeDirection(_Direction):
    """Between MaxCov and MaxCorr: ridge, with the penalty of greatest marginal likelihood."""

    method = "ridge"
