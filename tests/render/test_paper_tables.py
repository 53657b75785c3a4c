import re
import shutil
import subprocess

import pytest
from markdown_it import MarkdownIt

from wordaxis.render import latex
from wordaxis.render.markdown import as_markdown
from wordaxis.render.table import Block, Cell, Column, Table
from wordaxis.render.tables.catalogue import PAPER_TABLES, write_paper_table
from wordaxis.render.wording import Caption, number

AWKWARD = ["<script>", "$x$", "a_b&c", "=1+1", "a|b", "*a*", "[a](b)", "`a`", r"\input{x}", "a--b"]
AWKWARD += ["100%", "#1", "~^", "&amp;", "女王", "é"]
CAPTION = Caption("A title", "Its text.")


def rows_of(table):
    """Each row's cells, with their marks, by the row's first cell."""
    rows = (row for block in table.blocks for row in block.rows if not isinstance(row, str))
    return {row[0].text: [cell.text + table.raised(cell) for cell in row[1:]] for row in rows}


def awkward_table():
    rows = [[Cell(text), Cell("1", reason=text)] for text in AWKWARD]
    return Table([Block("$x$", [Column("a|b", "name"), Column("%", group="_")], rows)], AWKWARD)


def test_numbers_have_a_true_minus_and_no_negative_zero_or_nan():
    values = [-0.126, -0.001, 1234.5, float("nan")]
    assert [number(value) for value in values] == ["−0.13", "0.00", "1,234.50", "–"]


def test_table1_says_why_a_dataset_is_unavailable_and_what_to_supply(results):
    table = PAPER_TABLES["table1"](results)
    assert rows_of(table)["SKB19-G"] == ["Scott et al. (2019)", "gender", "en", "4,682", "5,553"]
    assert rows_of(table)["Mo18-S"][-2:] == ["unavailablea", "19,971"]
    assert list(table.letters) == [
        "unavailable: example.org answered 404. Put vad.zip in the mirror folder."
    ]


def test_table2_puts_the_papers_values_beside_ours(results):
    table = PAPER_TABLES["table2"](results)
    rows = rows_of(table)
    assert rows["SKB19-G"][:6] == ["60", "4,517", "0.700", "0.707", "0.800", "0.793"]
    assert rows["SKB19-G"][6:] == ["0.850", "0.75 to 0.95", "0.003"]
    assert rows["a_b&c|女"][:4] == ["60", "", "0.200ns", ""]
    assert {"0.671", "unavailable"} <= set(rows["Mo18-S"])
    assert any("allow is 0.003 in <script>$x$" in note for note in table.notes)


def test_table2_gives_the_interval_to_another_method_without_ridge(changed):
    only_maxcov = changed("cross_validation", lambda table: table[table.method == "maxcov"])
    row = rows_of(PAPER_TABLES["table2"](only_maxcov))["SKB19-G"]
    assert row == ["60", "4,517", "0.700", "0.707", "0.60 to 0.80", "0.003"]


def test_a_papers_value_needs_the_dataset_of_its_language(results, changed):
    french = changed("weat", lambda table: table.replace({"SKB19-G": "Ga08-G"}))
    assert rows_of(PAPER_TABLES["table3"](results))["MaxCov, SKB19-G"][2] != ""
    assert rows_of(PAPER_TABLES["table3"](french))["MaxCov, Ga08-G"][2] == ""


def test_a_users_table_under_a_published_name_gets_no_published_value(results, changed):
    own = changed(datasets=results.config["datasets"] | {"SKB19-G": {"path": "mine.csv"}})
    assert "0.707" not in rows_of(PAPER_TABLES["table2"](own))["SKB19-G"]
    assert rows_of(PAPER_TABLES["table3"](own))["MaxCov, SKB19-G"][-1] == ""


def test_table3_marks_overlap_and_keeps_the_papers_value_to_its_dataset(results):
    table = PAPER_TABLES["table3"](results)
    assert rows_of(table) == {
        "None": ["1.75*", "", "1.69"],
        "MaxCov, SKB19-G": ["1.21*†", "1.24*", "0.97"],
        "MaxCov, a_b&c|女": ["0.61", "–a", ""],
    }
    assert table.letters == {"nothing is left": "a"}
    assert "weat7 (withheld: 8 of 8)" in table.blocks[0].heading


def test_the_chinese_lists_are_called_model_translated_only_where_they_are_used(results, changed):
    chinese = changed("weat", lambda table: table.replace({"test": {"weat6": "weat7-zh"}}))
    for name in ("table3", "caliskan"):
        assert "model-translated" in " ".join(PAPER_TABLES[name](chinese).notes)
        assert "model-translated" not in " ".join(PAPER_TABLES[name](results).notes)


def test_caliskan_compares_the_effect_size_by_the_samples_deviation(results):
    assert rows_of(PAPER_TABLES["caliskan"](results))["weat6"][1:3] == ["1.70", "1.81"]


def test_rethinking_shows_changes_against_the_paper_and_the_control(results):
    ours, unrun, others = PAPER_TABLES["rethinking2"](results).blocks
    lines = [
        row if isinstance(row, str) else [cell.text + cell.marks for cell in row[:3]]
        for row in ours.rows
    ]
    assert lines == [
        "Hard debiasing",
        ["race / race", "+0.0100", "2.00"],
        ["paper, hard-w2v", "+0.0260", "12.91"],
        "Recommended eraser",
        ["race / race", "+0.2500*", "50.00"],
        "Random, rank 1",
        ["race / race", "±0.0200", ""],
    ]
    assert unrun.rows[0] == "gn-glove"
    assert [cell.text for cell in others.rows[0]][::4] == ["new_SSA-G_kind", "3 of 3"]


def test_a_trained_pair_stands_beside_its_published_values(results, changed):
    pair = changed(
        "side_effects",
        lambda table: table.replace({"debiased": {"new_SSA-G_kind": "gn-glove"}}),
        study=results.config["study"] | {"debiased": ["gn-glove"]},
    )
    table = PAPER_TABLES["rethinking1"](pair)
    assert len(table.blocks) == 1
    assert rows_of(table)["paper, gn-glove"][:2] == ["−0.0014", "−0.0957"]
    assert rows_of(table)["divisor"][2:4] == ["0.1200", "0.1300"]


@pytest.mark.parametrize("study", ["results", "unmeasured", "empty"])
@pytest.mark.parametrize("name", PAPER_TABLES)
def test_every_row_fills_its_table_and_none_is_a_bare_nan(name, study, request):
    table = PAPER_TABLES[name](request.getfixturevalue(study))
    for block in table.blocks:
        assert block.rows or block.heading
        widths = {sum(c.span for c in row) for row in block.rows if not isinstance(row, str)}
        assert widths <= {len(block.columns)}
    text = as_markdown(table, CAPTION)
    assert not re.search(r"\bnan\b|\bNA\b", text)
    assert ("too few words" in text) == (study == "unmeasured")


def test_markdown_renders_awkward_text_as_itself():
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    tokens = tokens.parse(as_markdown(awkward_table(), CAPTION))
    inline = [token.children for token in tokens if token.type == "inline"]
    plain = [parts[0].content for parts in inline if [part.type for part in parts] == ["text"]]
    assert all(plain.count(text) >= 2 for text in AWKWARD)  # As a cell, and as a note.


@pytest.mark.parametrize(
    ("text", "source"),
    [
        ("a_b&c $x$", r"a\_b\&c \$x\$"),
        (r"\input{x}", r"\textbackslash{}input\{x\}"),
        ("a--b", "a-{}-b"),
        ("é女", r"é\anychar{女}{5973}"),
    ],
)
def test_latex_escapes(text, source):
    assert latex.escaped(text) == source


@pytest.mark.slow
def test_latex_compiles_and_keeps_awkward_text(results, captions, tmp_path):
    for name in PAPER_TABLES:
        write_paper_table(results, name, captions[name], tmp_path)
    (tmp_path / "awkward.tex").write_text(latex.as_latex(awkward_table(), CAPTION, "a"), "utf-8")
    inputs = "".join(rf"\input{{{name}}}" for name in [*PAPER_TABLES, "awkward"])
    (tmp_path / "all.tex").write_text(
        r"\documentclass{article}\usepackage[margin=1in]{geometry}\usepackage[T1]{fontenc}"
        r"\usepackage{lmodern,array,booktabs,longtable,caption}"
        rf"\begin{{document}}{inputs}\end{{document}}"
    )
    for program, *arguments in (["pdflatex", "-halt-on-error", "all"], ["pdftotext", "all.pdf"]):
        assert shutil.which(program), f"{program} is not on PATH"
        done = subprocess.run([program, *arguments], cwd=tmp_path, input=b"", capture_output=True)
        assert done.returncode == 0, done.stdout[-2000:]
        assert b"Overfull" not in done.stdout
    text = (tmp_path / "all.txt").read_text("utf-8")
    assert [word for word in AWKWARD if word not in text] == ["女王"]
    assert "[U+5973][U+738B]" in text
