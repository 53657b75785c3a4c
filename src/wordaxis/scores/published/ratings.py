"""Words that people rated for gender or sentiment."""

import zipfile
from functools import cache
from pathlib import Path

import polars as pl

from wordaxis.errors import InputError
from wordaxis.scores.published.reading import (
    Inputs,
    expecting,
    member,
    rated,
    sheet_rows,
    text_columns,
)
from wordaxis.scores.scored import Scores

_LANGUAGE_NAMES = {"en": "English", "fr": "French", "de": "German", "zh": "Chinese"}


def glasgow(inputs: Inputs, *, column: str) -> Scores:
    """The mean on one of the Glasgow Norms' scales, without rows such as `bank (river)`."""
    with expecting(inputs.path, f"the Glasgow Norms, with the columns Words and {column}"):
        table = _glasgow_table(inputs.path)
        if table[column][0] != "M":
            raise ValueError("the second row does not mark the mean with M")
        table = table[1:].filter(~pl.col("Words").str.contains("(", literal=True))
        return rated(table["Words"], table[column], (1, 9))


@cache
def _glasgow_table(path: Path) -> pl.DataFrame:
    return text_columns(path.read_bytes())


def gabriel(inputs: Inputs) -> Scores:
    """The estimated percentage of men in a role. Two appendices are joined by row order."""
    language = _language_name(inputs.language)
    names_path, ratings_path = inputs.paths
    with expecting(names_path, f"Gabriel et al.'s Appendix A, with {language} role names"):
        english = _appendix_column(names_path, "English", header_rows=4)
        names = _appendix_column(names_path, language, header_rows=4)
    with expecting(ratings_path, f"Gabriel et al.'s Appendix B, with {language} ratings"):
        means = _appendix_column(ratings_path, language, header_rows=5)
        if len(means) != len(english):
            raise ValueError(f"{len(means)} ratings for {len(english)} role names")
        return rated(names.str.to_lowercase(), means, (0, 100))


def _appendix_column(path: Path, language: str, header_rows: int) -> pl.Series:
    rows = [line.split("\t") for line in path.read_text("mac_roman").rstrip().split("\n")]
    column = rows[3].index(language)
    return pl.Series([row[column] for row in rows[header_rows:]], dtype=pl.String)


def bonin(inputs: Inputs) -> Scores:
    """The mean valence of French words."""
    with expecting(inputs.path, "Bonin et al.'s workbook, with two header rows and Valence"):
        scales, statistics, *rows = sheet_rows(inputs.path)
        column = scales.index("Valence")
        if statistics[column] != "mean":
            raise ValueError("the second row does not mark the mean")
        words, means = (pl.Series([str(row[index]) for row in rows]) for index in (0, column))
        return rated(words, means, (1, 5))


def labmt(inputs: Inputs) -> Scores:
    """Mean happiness, read by position because the Chinese header lacks a name."""
    name = f"LabMT/labMT2{_language_name(inputs.language).lower()}.txt"
    with expecting(inputs.path, f"labMTsimple's {name}, with word, rank and happiness"):
        lines = member(inputs.path, name).decode().rstrip().split("\n")[1:]
        rows = [line.split("\t") for line in lines]
        words, means = (pl.Series([row[index] for row in rows]) for index in (0, 2))
        return rated(words, means, (1, 9))


def warriner(inputs: Inputs) -> Scores:
    """The mean valence of English lemmas."""
    name, columns = "WK/BRM-emot-submit.csv", ["Word", "V.Mean.Sum"]
    with expecting(inputs.path, f"labMTsimple's {name}, with the columns Word and V.Mean.Sum"):
        table = text_columns(member(inputs.path, name), columns=columns)
        return rated(table["Word"], table["V.Mean.Sum"], (1, 9))


def nrc_vad(inputs: Inputs) -> Scores:
    """Valence, from the lexicon's zip or its main file, with or without a header."""
    path, name = inputs.path, "NRC-VAD-Lexicon.txt"
    with expecting(path, f"{name} or its zip: word, valence, arousal and dominance, with tabs"):
        data = member(path, name) if zipfile.is_zipfile(path) else path.read_bytes()
        table = text_columns(data.rstrip(), separator="\t", quote_char=None, has_header=False)
        if table.width != 4:
            raise ValueError(f"it has {table.width} columns")
        if str(table[0, 1]).lower() == "valence":
            table = table[1:]
        return rated(table[:, 0], table[:, 1], (0, 1))


def _language_name(code: str) -> str:
    if code not in _LANGUAGE_NAMES:
        raise InputError(f"This dataset has no edition in the language {code!r}.")
    return _LANGUAGE_NAMES[code]
