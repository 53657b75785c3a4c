"""Users' score tables and word lists, as CSV, TSV or a workbook."""

import math

import numpy as np

from wordaxis.errors import InputError
from wordaxis.files import StrPath
from wordaxis.scores.cells import Row, Table, read_table
from wordaxis.scores.layout import WORD_HEADERS, Column, find_layout
from wordaxis.scores.numerals import is_missing, is_number, read_numbers
from wordaxis.scores.scored import Scores

_SUMMARY_LABELS = {"total", "totals", "grand total", "sum", "mean", "average", "moyenne", "合计"}


def read_scores(
    path: StrPath, *, word_column: Column = None, score_column: Column = None
) -> Scores:
    """The words and scores of a table, in its order and with any repeats.

    A column is given by its header, in any letter case, or by its number from 1. Rows that lack
    a word or a score are counted in `skipped`.
    """
    table = read_table(path)
    layout = find_layout(table, [word_column, score_column])
    words_at = layout.word_column(word_column)
    scores_at = layout.score_column(score_column, words_at)
    if words_at == scores_at:
        raise InputError(
            f"{table.name}: column {words_at + 1} cannot hold both the words and the scores. "
            "Change --word-column or --score-column (config keys word_column, score_column)."
        )
    rows = [
        row for row in layout.body if row.cell(words_at) and not is_missing(row.cell(scores_at))
    ]
    if not rows:
        raise InputError(
            f"{table.name}: no row has a word in column {words_at + 1} and a score in column "
            f"{scores_at + 1}. Fill them in, or choose other columns."
        )
    words = _words(table, rows, words_at)
    values = read_numbers(table, rows, scores_at)
    if _ends_in_summary(words, values):
        del words[-1], values[-1]
    return Scores(words, np.array(values, np.float64), skipped=len(layout.body) - len(words))


def read_word_list(path: StrPath) -> list[str]:
    """Words one a line, in one row, or in a table's one column of words."""
    table = read_table(path, word_list=True)
    rows = [row for row in table.rows if not row.cells[0].startswith("# ")] or table.rows
    if len(rows) == 1:
        cells = rows[0].filled
        return cells[0].split() if len(cells) == 1 else cells
    columns = {column for row in rows for column, cell in enumerate(row.cells) if cell}
    if len(columns) == 1:
        words = _words(table, rows, columns.pop())
        if len(words) > 2 and words[1].casefold() in WORD_HEADERS and _is_title(*rows[:2]):
            return words[2:]
        return words[1:] if words[0].casefold() in WORD_HEADERS else words

    layout = find_layout(table)
    named = [at for at in layout.textual if layout.header.cell(at).casefold() in WORD_HEADERS]
    candidates = named or layout.textual
    if len(candidates) != 1:
        widest = max(rows, key=lambda row: len(row.filled))
        raise InputError(
            f"{table.place(widest)} has {len(widest.filled)} cells, so the list is not one row or "
            "one column. Put one word on each line, in quotes if it contains a separator, or "
            "name its column 'word'."
        )
    return _words(table, layout.body, candidates[0])


def read_word_lists(path: StrPath) -> dict[str, list[str]]:
    """One list a column, under its header. Lists may differ in length."""
    table = read_table(path)
    if table.separator == " " and len(table.rows[0].filled) == 1:
        table = read_table(path, word_list=True)  # one list, whose entries hold the spaces
    fullest = max(len(row.filled) for row in table.rows)
    # A title fills at most half of a row.
    start = next(index for index, row in enumerate(table.rows) if 2 * len(row.filled) > fullest)
    header, *body = table.rows[start:]
    lists: dict[str, list[str]] = {}
    for column in range(max(len(row.cells) for row in (header, *body))):
        name, words = header.cell(column), _words(table, body, column)
        if not name and all(map(is_number, words)):
            continue  # empty, or row numbers
        if not name:
            problem = f"column {column + 1} has no name"
        elif name in lists:
            problem = f"two columns are named {name!r}"
        elif not words:
            problem = f"the list {name!r} has no words"
        else:
            lists[name] = words
            continue
        raise InputError(
            f"{table.place(header)}: {problem}. "
            "Give each list one column, with its own name above its words."
        )
    return lists


def _words(table: Table, rows: list[Row], column: int) -> list[str]:
    words = [row.cell(column) for row in rows]
    for row, word in zip(rows, words, strict=True):
        if "\n" in word:
            raise InputError(
                f"{table.place(row)}: the word {word[:40]!r} has a line break. "
                "Remove it, or close the quote that the word starts with."
            )
    return list(filter(None, words))


def _is_title(row: Row, below: Row) -> bool:
    """Whether it stands apart, or is a capitalised phrase. `ice cream` above `word` is an entry."""
    [text] = row.filled
    return below.number > row.number + 1 or (" " in text and text[0].isupper())


def _ends_in_summary(words: list[str], values: list[float]) -> bool:
    """Whether the last row is a spreadsheet's total or mean. Both are ordinary words too."""
    *others, last = values
    if len(others) < 2 or words[-1].casefold().rstrip(": ") not in _SUMMARY_LABELS:
        return False
    total = sum(others)
    return any(math.isclose(last, each, rel_tol=0.005) for each in (total, total / len(others)))
