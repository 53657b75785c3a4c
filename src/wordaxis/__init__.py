"""Find, test and remove the direction that encodes a property in a word embedding."""

from importlib import import_module
from typing import Any

# Each name is imported when it is first used: scikit-learn alone takes seconds to load.
_HOMES = {
    "Eraser": "erasers.eraser",
    "InputError": "errors",
    "MaxCorr": "directions.estimators",
    "MaxCov": "directions.estimators",
    "RidgeDirection": "directions.estimators",
    "Unmeasurable": "errors",
    "Vectors": "vectors.embedding",
    "admit": "measures.admissions",
    "as_vectors": "vectors.load",
    "audit": "tasks.auditing",
    "cross_validate": "study.cross_validation",
    "find_direction": "tasks.finding",
    "fit_eraser": "tasks.erasing",
    "improve": "measures.admissions",
    "load_vectors": "vectors.load",
    "read_scores": "scores.tables",
    "save_vectors": "tasks.erasing",
    "weat": "measures.weat",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
