"""The encoding, separator and quotes of a text table."""

import csv
import io
import re

import chardet

# What spreadsheets and editors save. Rarer encodings only draw wrong guesses on short files.
_ENCODINGS = [
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman",
    "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874",
    "koi8-r", "gb18030", "big5hkscs", "cp932", "euc_jis_2004", "cp949",
]  # fmt: skip
_SEPARATORS = ",;\t|，；、"
NO_SEPARATOR = "\x1f"  # a character that no text holds

# CleverCSV would take a decimal comma for a separator, and the marks in 'tis or \ for quoting.
_DECIMAL_COMMA = re.compile(r"(?<![^;\t| ])([-−]?\d+),(\d+)(?![^;\t| ])")
_WORD_CONTENT = re.compile(r""""[^"]*"|['"~\\]""")
_SAMPLE_LINES = 100


def decode(data: bytes) -> str | None:
    """The text with \\n for every kind of line end, or None if this is not text."""
    encoding = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, no_match_encoding=None
    )["encoding"]
    try:
        return io.TextIOWrapper(io.BytesIO(data), encoding).read() if encoding else None
    except UnicodeError:
        return None


def find_separator(lines: list[str], *, word_list: bool) -> str | None:
    """What separates cells, or None if that is unclear.

    In a word list, a space never does, nor does a mark that most lines lack: `ice cream` and
    `1,000` are entries.
    """
    sample = [
        _WORD_CONTENT.sub("x", _DECIMAL_COMMA.sub(r"\1.\2", line[:2000].strip(" ")))
        for line in [line for line in lines if line.strip()][:_SAMPLE_LINES]
    ]
    candidates = [
        mark
        for mark in (_SEPARATORS if word_list else f"{_SEPARATORS} :")
        if sum(mark in line for line in sample) > (len(sample) // 2 if word_list else 0)
    ]
    if len(candidates) < 2:
        return candidates[0] if candidates else NO_SEPARATOR

    from clevercsv import Detector  # It takes a fifth of a second, and most tables never get here.

    dialect = Detector().detect("\n".join(sample), delimiters=candidates)
    return None if dialect is None else dialect.delimiter or NO_SEPARATOR


def quotes_enclose(lines: list[str], separator: str) -> bool:
    """Whether double quotes enclose cells, as in CSV, or belong to words, as in a raw TSV."""
    if not any(line.count('"') % 2 for line in lines):
        return True
    # A lone quote either opens a cell of several lines, or would swallow the rows after it.
    try:
        for _ in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
            pass
    except csv.Error:
        return False
    return True
