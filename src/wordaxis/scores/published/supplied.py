"""Published datasets that come as an ordinary table, which a user may have made from an article."""

from wordaxis.scores.published.reading import Inputs
from wordaxis.scores.scored import Scores
from wordaxis.scores.tables import read_scores


def table(
    inputs: Inputs, *, word_column: str | int | None = None, score_column: str | int | None = None
) -> Scores:
    """Any table that `read_scores` takes."""
    return read_scores(inputs.path, word_column=word_column, score_column=score_column)
