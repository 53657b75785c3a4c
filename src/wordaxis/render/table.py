"""A table for reading, before it is Markdown, LaTeX or HTML. All of its text is plain."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, product
from string import ascii_lowercase
from typing import Literal

from wordaxis.render.wording import DASH


@dataclass(frozen=True)
class Cell:
    """`marks` are raised after the text. A `reason` becomes a lettered footnote."""

    text: str = ""
    marks: str = ""
    style: Literal["", "best", "paper", "absent"] = ""
    span: int = 1
    reason: str = ""


@dataclass(frozen=True)
class Column:
    """Neighbours with the same `group` share a heading above their own. Only prose wraps."""

    heading: str
    kind: Literal["name", "number", "prose"] = "number"
    group: str = ""


# A row of text alone heads the rows below it.
Row = Sequence[Cell] | str


@dataclass(frozen=True)
class Block:
    heading: str
    columns: Sequence[Column] = ()
    rows: Sequence[Row] = ()

    @property
    def groups(self) -> list[tuple[str, int]]:
        """Each upper heading with its width, or nothing if no column has one."""
        runs = groupby(column.group for column in self.columns)
        groups = [(group, len(list(run))) for group, run in runs]
        return groups if any(group for group, _ in groups) else []

    def placed(self, row: Sequence[Cell]) -> Iterator[tuple[Cell, Column]]:
        """Each cell with the column that it starts in."""
        position = 0
        for cell in row:
            yield cell, self.columns[position]
            position += cell.span


@dataclass(frozen=True)
class Table:
    blocks: Sequence[Block]
    notes: Sequence[str] = field(default_factory=list)

    @classmethod
    def of(cls, blocks: Sequence[Block], notes: Sequence[str], *, if_empty: str) -> "Table":
        """Empty notes are dropped, and so are all notes where no block has rows."""
        shown = any(block.rows for block in blocks)
        return cls(blocks or [Block(if_empty)], [note for note in notes if note and shown])

    @cached_property
    def letters(self) -> dict[str, str]:
        """The letter of each reason's footnote."""
        rows = (row for block in self.blocks for row in block.rows if not isinstance(row, str))
        found = dict.fromkeys(cell.reason for row in rows for cell in row if cell.reason)
        names = ("".join(name) for n in (1, 2, 3) for name in product(ascii_lowercase, repeat=n))
        return dict(zip(found, names, strict=False))

    def raised(self, cell: Cell) -> str:
        return cell.marks + self.letters.get(cell.reason, "")


def absent(status: str, span: int = 1) -> Cell:
    """A value that is not there. Given room, the gist of the status stands in its place."""
    gist = status.partition(":")[0]
    text = gist if span > 1 and len(gist) <= 6 * span else DASH
    return Cell(text, style="absent", span=span, reason="" if text == status else status)


def paper(text: str) -> Cell:
    return Cell(text, style="paper")
