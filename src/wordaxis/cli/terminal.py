"""Text and tables for a terminal. A user's words are shown as they are, never read as markup."""

import math
import sys
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from wordaxis.tasks.inputs import Coverage
from wordaxis.vectors.embedding import Vectors

MOST_WORDS_NAMED = 12


class Terminal:
    def __init__(self, *, stderr: bool = False) -> None:
        on_screen = (sys.stderr if stderr else sys.stdout).isatty()
        self._console = Console(stderr=stderr, width=None if on_screen else 200, soft_wrap=True)

    def say(self, text: str = "", style: str = "") -> None:
        self._console.print(_literal(text, style))

    def table(self, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
        """The first column is text, and the others are numbers."""
        columns = [
            Column(_literal(name), justify="right" if index else "left", overflow="fold")
            for index, name in enumerate(header)
        ]
        table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False)
        for row in rows:
            table.add_row(*map(_literal, row))
        self._console.print(table, soft_wrap=False)

    def embedding(self, name: str, vectors: Vectors) -> None:
        notes = "".join(f"; {reason}: {n:,}" for reason, n in vectors.skipped.items() if n)
        notes += "" if vectors.frequency_ordered else "; not in frequency order, so never cut"
        self.say(f"{name}: {len(vectors):,} words, {vectors.dimensions} dimensions{notes}")

    def coverage(self, name: str, coverage: Coverage) -> None:
        self.say(f"{name}: {coverage.used:,} of {coverage.listed:,} words are in the vocabulary")
        for words, what in (
            (coverage.missing, "not in the embedding"),
            (coverage.outside_vocabulary, "too rare, or not alphanumeric"),
        ):
            if words:
                more = ", …" * (len(words) > MOST_WORDS_NAMED)
                self.say(f"  {len(words):,} {what}: {', '.join(words[:MOST_WORDS_NAMED])}{more}")
        if coverage.repeated:
            self.say(f"  {coverage.repeated:,} repeat another word, and add no row")
        if coverage.without_score:
            self.say(f"  {coverage.without_score:,} more rows lack a word or a score")


def number(value: float, digits: int = 2) -> str:
    return "–" if math.isnan(value) else f"{value:z.{digits}f}"


def p_value(p: float) -> str:
    return "<0.0001" if p < 0.0001 else number(p, 4 if p < 0.001 else 3)


def _literal(text: str, style: str = "") -> Text:
    """Control characters, which could drive the terminal, are shown as escapes."""
    return Text("".join(c if c.isprintable() else ascii(c)[1:-1] for c in text), style)
