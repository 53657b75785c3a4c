import csv
import io
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordaxis.errors import InputError
from wordaxis.scores import cells
from wordaxis.scores.tables import read_scores

EXPECTED = [("thé", 1.5), ("ice cream", -2.0), ("NA", 0.25)]
ODD_WORDS = [
    "NA", "null", "TRUE", "007", "=1+1", 'say "hi"', "a,b", "a;b", "a|b", "New York City", "'tis",
    "dogs'", "\\", "#tag", "12:30", "word", "score", "total", "快乐", "élève",
]  # fmt: skip


@pytest.fixture
def read(tmp_path):
    def read(content, **columns):
        path = tmp_path / "ratings.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        scores = read_scores(path, **columns)
        return list(zip(scores.words, scores.values.tolist(), strict=True))

    return read


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


FORMS = {
    "plain": "word,score\nthé,1.5\nice cream,-2\nNA,0.25\n",
    "no header": "thé,1.5\nice cream,-2\nNA,.25",
    "decimal commas": "mot;note\r\nthé;1,5\r\nice cream;−2\r\nNA;0,25\r\n",
    "quoted decimal commas": 'thé,"1,5"\nice cream,"-2"\nNA,"0,25"\n',
    "title with a comma": "Étude 2, vague 1\n\nthé;1,5\nice cream;-2,0\nNA;0,25\n",
    "title with a number": "Year,2020\nWord,Warmth\nthé,1.5\nice cream,-2\nNA,0.25\n",
    "details": "By,Ann\n\nterm,warmth\nthé,1.5\nice cream,-2\nNA,0.25\n",
    "year as header": "country,2020\nthé,1.5\nice cream,-2\nNA,0.25\n",
    "padding": "\ufeff WORD \t Score\t\r\r thé\xa0\t 1.5\x00\t\rice cream\t-2\r\t\t\rNA\t25%\r",
    "reversed": "1.5|thé\n-2e0|ice cream\n0.25|NA\n",
    "aligned": 'thé          1,5\n"ice cream"  -2 \nNA           0,25\n',
    "pandas": ",term,warmth\n0,thé,1.5\n1,ice cream,-2\n2,NA,0.25\n",
    "R": '"term" "warmth"\n"1" "thé" 1.5\n"2" "ice cream" -2\n"3" "NA" 0.25\n',
    "extra columns": 'sd,word,notes,score\n1,thé,"a\nb",1.5\n1,ice cream,,-2\n1,NA,ok,0.25\n',
    "stray quote in notes": 'word,score,notes\nthé,1.5,"sic\nice cream,-2,\nNA,0.25,\n',
    "decomposed accent": "the\u0301,1.5\nice cream,-2\nNA,0.25\n",
    "code fence": "```csv\nthé,1.5\nice cream,-2\nNA,0.25\n```\n",
    "Excel's hint": "sep=;\nthé;1.5\nice cream;-2\nNA;0.25\n",
    "total": "thé,1.5\nice cream,-2\nNA,0.25\nTotal,-0.25\n",
    "workbook": workbook(notes=[["Read me"]], data=[["Title"], [], ["term", "x"], *EXPECTED]),
}


@pytest.mark.parametrize("content", FORMS.values(), ids=FORMS)
def test_every_form_gives_the_same_scores(read, content):
    assert read(content) == EXPECTED


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        (words, encoding)
        for words, legacy in [
            ("thé café été", ["cp1252", "mac_roman"]),
            ("élève garçon forêt cœur", ["cp1252", "mac_roman"]),
            ("快乐 悲伤 国家", ["gbk"]),
            ("快樂 悲傷 國家", ["big5"]),
            ("мать отец дом", ["cp1251"]),
        ]
        for encoding in ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", *legacy]
    ],
)
def test_short_files_in_each_encoding(read, words, encoding):
    text = "mot;note\n" + "".join(f"{word};1,5\n" for word in words.split())
    assert read(text.encode(encoding)) == [(word, 1.5) for word in words.split()]


def test_an_accent_and_a_quote_far_down_the_file(read):
    assert read("cat,1\n" * 40_000 + '"thé, vert",2\n')[-1] == ("thé, vert", 2)


def test_a_lone_quote_in_raw_tsv_is_a_word(read):
    assert read('a\t1\n"\t2\nb\t3\n') == [("a", 1), ('"', 2), ("b", 3)]


def test_workbook_cells_that_are_not_text(read):
    rows = [["word", "score"], [True, 1.234], [7, "2.5"], ["007", 1e-7]]
    assert read(workbook(data=rows)) == [("TRUE", 1.234), ("7", 2.5), ("007", 1e-7)]


def test_rows_without_a_score_are_counted_and_repeats_are_kept(tmp_path):
    path = tmp_path / "ratings.csv"
    path.write_text("word,score\na,1\nb,\n\nc,NaN\nd,#N/A\n,5\na,2\ntotal,9\n")
    scores = read_scores(path)
    assert (scores.words, scores.values.tolist()) == (["a", "a", "total"], [1, 2, 9])
    assert scores.skipped == 4


@pytest.mark.parametrize(
    ("numbers", "values"),
    [
        (["4.200", "2.864"], [4.2, 2.864]),
        (["1,234", "2,5"], [1.234, 2.5]),
        (["1,234", "0,125"], [1.234, 0.125]),
        (["1,234", "1,000,000"], [1234, 1e6]),
        (["1,234", "2,000.5"], [1234, 2000.5]),
        (["1.234", "2.000,5"], [1234, 2000.5]),
        (["1\u202f234,5", "1'000"], [1234.5, 1000]),
        (["１.５", "+2"], [1.5, 2]),
    ],
)
def test_the_column_settles_what_a_mark_means(read, numbers, values):
    assert [value for _, value in read("a;{}\nb;{}\n".format(*numbers))] == values


@pytest.mark.parametrize("score_column", ["arousal", " AROUSAL", 4, "4"])
def test_columns_by_name_or_number(read, score_column):
    table = "fr,en,valence,Arousal\nthé,tea,1,2\nmer,sea,3,4\n"
    assert read(table, word_column="EN", score_column=score_column) == [("tea", 2), ("sea", 4)]


def test_a_year_is_a_name_and_not_a_position(read):
    assert read("country,2019,2020\nPeru,1,2\n", score_column=2020) == [("Peru", 2)]


@pytest.mark.parametrize(
    ("content", "columns", "message"),
    [
        ("word,v,a\nx,1,2\n", {}, r"--score-column \(config key score_column\).* 2 'v', 3 'a'"),
        ("x,1,2\ny,3,4\n", {}, r"2 \(starts with '1'\), 3 \(starts with '2'\)"),
        ("fr,en,v\nthé,tea,1\n", {}, "--word-column .* 1 'fr', 2 'en'"),
        ("word,v\nx,1\n", {"score_column": "w"}, "no column is 'w'.* 1 'word', 2 'v'"),
        ("word,v\nx,1\n", {"score_column": 0}, "no column is '0'"),
        ("word,v\nx,1\n", {"score_column": 1}, "both the words and the scores"),
        ("word,score,sd\nx,,1\n", {}, "no row has a word"),
        ("a;1,234\nb;987\n", {}, "line 1: '1,234' could mean 1234 or 1.234"),
        ("a;987\nb;1.234\n", {}, "line 2: '1.234' could mean 1.234 or 1234"),
        ("a;1,5\nb;1.234\n", {}, "line 2: '1.234' could mean"),
        ("word,score\na,1,5\nb,2,5\n", {}, "line 2 has 3 cells and the header has 2"),
        ("a,1\n\nb,inf\n", {}, "line 3: the score 'inf' is not a finite"),
        ("a,1\nb,1e999\n", {}, "line 2: the score '1e999'"),
        ("term,v\na,high\nb,1\nc,2\n", {}, "line 2: the score 'high'"),
        (workbook(s=[["a", 1], ["b", "x"], ["c", 2]]), {}, "sheet 's', row 2: the score 'x'"),
        ('a,1\n"b\nc",2\n', {}, "line break"),
        ("a\nb\n", {}, "no column could hold the scores"),
        ("word,score\n", {}, "a header and no rows"),
        (" \n", {}, "is empty"),
        ("<!DOCTYPE html>\n<p>Sign in, 1", {}, "web page"),
        (b"%PDF-1.7\n" + bytes(range(256)), {}, "not text or a workbook"),
        (workbook(s=EXPECTED)[:500], {}, "not a readable workbook"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_refusals_name_the_file_and_the_cause(read, content, columns, message):
    with pytest.raises(InputError, match=f"ratings.csv.*{message}"):
        read(content, **columns)


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match=r"absent\.csv: No such file"):
        read_scores(tmp_path / "absent.csv")


@pytest.mark.parametrize(
    ("limit", "fits", "unit"),
    [
        ("MAX_BYTES", 15, "bytes"),
        ("MAX_ROWS", 3, "rows"),
        ("MAX_LINE_LENGTH", 4, "characters"),
        ("MAX_CELLS", 6, "cells"),
    ],
)
def test_limits_on_text(read, monkeypatch, limit, fits, unit):
    monkeypatch.setattr(cells, limit, fits)
    assert len(read("ab,1\n" * 3)) == 3
    monkeypatch.setattr(cells, limit, fits - 1)
    with pytest.raises(InputError, match=f"more than {fits - 1} {unit}"):
        read("ab,1\n" * 3)


def test_a_far_cell_is_refused_before_the_grid_is_built(read):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"], book.active["XFD900000"] = "a", 1
    book.save(saved)
    with pytest.raises(InputError, match="more than 5,000,000 cells"):
        read(saved.getvalue())


def test_a_workbook_that_unpacks_too_far(read, monkeypatch):
    monkeypatch.setattr(cells, "MAX_UNPACKED_BYTES", 1000)
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 1001)
    with pytest.raises(InputError, match="1,000 bytes when unpacked"):
        read(saved.getvalue())


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    rows=st.lists(st.tuples(st.sampled_from(ODD_WORDS), st.integers(-999, 999)), max_size=8),
    separator=st.sampled_from(",;\t|"),
    decimal=st.sampled_from(".,"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    encoding=st.sampled_from(["utf-8", "utf-16"]),
)
def test_what_csv_writes_comes_back(tmp_path_factory, rows, separator, decimal, quoting, encoding):
    words, values = zip(*rows, ("last", 1), strict=True)
    numbers = [str(value / 100).replace(".", decimal) for value in values]
    path = tmp_path_factory.getbasetemp() / "written.csv"
    with path.open("w", encoding=encoding, newline="") as file:
        writer = csv.writer(file, delimiter=separator, quoting=quoting)
        writer.writerows([("word", "score"), *zip(words, numbers, strict=True)])
    scores = read_scores(path)
    assert scores.words == list(words)
    assert scores.values.tolist() == [value / 100 for value in values]
