"""Ridge regression's choice of penalty: the one of greatest marginal likelihood."""

import numpy as np

from wordaxis.arrays import Floats
from wordaxis.directions.spectrum import Spectrum

# The penalties to try, as multiples of the mean eigenvalue. The ends are MaxCorr and MaxCov.
PENALTIES = np.logspace(-4, 4, 65)


def ridge_weights(spectrum: Spectrum, cross: Floats, squares: Floats) -> Floats:
    """1 / (eigenvalue + penalty) on each axis (b, k), with a penalty for each set of scores."""
    return 1 / (spectrum.eigenvalues + best_penalties(spectrum, cross, squares))


def best_penalties(spectrum: Spectrum, cross: Floats, squares: Floats) -> Floats:
    """The penalty (b, 1) for each set of scores."""
    penalties, weights = _path(spectrum, spectrum.eigenvalues.sum())
    along_axes = cross**2 / spectrum.eigenvalues
    unexplained = along_axes @ (penalties * weights).T
    log_determinants = -np.log(penalties * weights).sum(axis=1)
    return penalties[_likeliest(spectrum, squares, along_axes, unexplained, log_determinants)]


def ridge_at(X: Floats, y: Floats, penalty: float) -> Floats:
    """The coefficients (d,) for a penalty that is known, which needs no principal axes."""
    X, y = X - X.mean(axis=0), y - y.mean()
    if len(X) < X.shape[1]:
        return np.linalg.solve(X @ X.T + penalty * np.eye(len(X)), y) @ X
    return np.linalg.solve(X.T @ X + penalty * np.eye(X.shape[1]), y @ X)


def ridge_without(
    spectrum: Spectrum, cross: Floats, squares: Floats, read: Floats, write: Floats
) -> Floats:
    """Ridge on X − X @ read.T @ write, for one set of scores. The coefficients (d,) apply to X.

    On the axes, erasing adds only `sides @ middle @ sides.T` to the words' products with each
    other. So Woodbury's identity gives the fit for every penalty, with no new factorisation.
    """
    roots, one = np.sqrt(spectrum.eigenvalues), np.eye(len(read))
    sides = (np.vstack([read, write]) @ spectrum.axes * roots).T
    middle = np.block([[write @ write.T, -one], [-one, 0 * one]])
    total = spectrum.eigenvalues.sum() + np.sum(sides @ middle * sides)
    penalties, weights = _path(spectrum, max(total, spectrum.eigenvalues.min()))

    scores = cross[0] / roots
    weighted = weights[:, None, :] * sides.T
    capacitance = np.eye(len(middle)) + middle @ (weighted @ sides)
    pulled = np.linalg.solve(capacitance, middle @ (weighted @ scores[:, None]))
    duals = weights * (scores - pulled[..., 0] @ sides.T)
    log_determinants = np.linalg.slogdet(capacitance)[1] - np.log(penalties * weights).sum(axis=1)
    unexplained = (penalties * duals) @ scores
    [best] = _likeliest(spectrum, squares, scores[None] ** 2, unexplained[None], log_determinants)

    fitted = spectrum.axes @ (roots * duals[best])
    fitted -= fitted @ read.T @ write
    return fitted - fitted @ write.T @ read


def _path(spectrum: Spectrum, total_scatter: float) -> tuple[Floats, Floats]:
    """The penalties (p, 1), and each axis's weight under each (p, k)."""
    penalties = PENALTIES[:, None] * total_scatter / spectrum.most_axes
    return penalties, 1 / (spectrum.eigenvalues + penalties)


def _likeliest(
    spectrum: Spectrum,
    squares: Floats,
    along_axes: Floats,
    unexplained: Floats,
    log_determinants: Floats,
) -> np.ndarray:
    """With the noise variance profiled out, the likelihood falls as this product rises."""
    beside_axes = np.maximum(squares - along_axes.sum(axis=1), 0)
    cost = (beside_axes[:, None] + unexplained) * np.exp(log_determinants / (spectrum.n - 1))
    return cost.argmin(axis=1)
