"""A table as GitHub's Markdown."""

import re
from collections.abc import Iterable, Iterator

from wordaxis.render.table import Block, Cell, Table
from wordaxis.render.wording import Caption

_EMPHASIS = {"best": "**", "paper": "*"}


def as_markdown(table: Table, caption: Caption) -> str:
    parts = [f"### {escaped(caption.title)}", escaped(caption.text)]
    for block in table.blocks:
        if not block.rows:
            parts.append(escaped(block.heading))
            continue
        parts += [_wrapped(block.heading, "**"), "\n".join(_lines(table, block))]
    footnotes = [f"<sup>{letter}</sup> {escaped(text)}" for text, letter in table.letters.items()]
    parts.append("\n".join(f"- {note}" for note in [*footnotes, *map(escaped, table.notes)]))
    return "\n\n".join(filter(None, parts)) + "\n"


def escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|$&~#]", r"\\\g<0>", " ".join(text.split()))


def _lines(table: Table, block: Block) -> Iterator[str]:
    headings, previous = [], ""
    for column in block.columns:
        # Markdown has one row of headings, so a group is named above its first column.
        above = column.group if column.group != previous else ""
        headings.append("<br>".join(filter(None, map(escaped, (above, column.heading)))))
        previous = column.group
    yield _line(headings)
    yield _line("--:" if column.kind == "number" else ":--" for column in block.columns)
    for row in block.rows:
        cells = [Cell(row, style="best", span=len(block.columns))] if isinstance(row, str) else row
        yield _line(text for cell in cells for text in _texts(table, cell))


def _texts(table: Table, cell: Cell) -> list[str]:
    raised = f"<sup>{escaped(marks)}</sup>" if (marks := table.raised(cell)) else ""
    return [_wrapped(cell.text, _EMPHASIS.get(cell.style, "")) + raised, *[""] * (cell.span - 1)]


def _wrapped(text: str, emphasis: str) -> str:
    return f"{emphasis}{escaped(text)}{emphasis}" if text.strip() else ""


def _line(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"
