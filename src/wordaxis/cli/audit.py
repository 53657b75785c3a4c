"""`wordaxis audit`."""

import sys
from argparse import Namespace
from collections.abc import Sequence

import pandas as pd

from wordaxis.cli.reading import short_names, vector_options
from wordaxis.cli.terminal import Terminal, number, p_value
from wordaxis.errors import InputError
from wordaxis.study.bias_tests import BiasTest
from wordaxis.study.rows import as_tsv
from wordaxis.tasks.auditing import built_in_tests, compare, own_test
from wordaxis.tasks.inputs import default_plan, likely_language
from wordaxis.vectors.load import load_vectors


def audit(options: Namespace) -> None:
    tests = [_own(options.lists)] if options.lists else None
    paths = [path for path in (options.vectors, options.other) if path]
    loaded = [load_vectors(path, **vector_options(options)) for path in paths]
    terminal = Terminal(stderr=options.format == "tsv")
    for path, vectors in zip(paths, loaded, strict=True):
        terminal.embedding(path, vectors)
    if tests is None:
        language = options.language or likely_language(loaded[0])
        terminal.say(f"Built-in tests for language {language}")
        tests = built_in_tests(language, weat_only=options.weat_only or options.format == "tsv")
    tables = compare(dict(zip(short_names(paths), loaded, strict=True)), tests, options.seed)
    if options.format == "tsv":
        sys.stdout.write(as_tsv(tables["weat"]))
    else:
        _describe(terminal, tables)


def _own(files: Sequence[str]) -> BiasTest:
    from wordaxis.scores.tables import read_word_list, read_word_lists

    if len(files) == 4:
        return own_test("custom", [read_word_list(file) for file in files])
    if len(files) != 1:
        raise InputError(
            "Give --lists one table with the columns X, Y, A and B, or four word lists."
        )
    columns = read_word_lists(files[0])
    by_letter = {name.upper(): words for name, words in columns.items()}
    if set("XYAB") <= by_letter.keys():
        return own_test(short_names(files)[0], [by_letter[letter] for letter in "XYAB"])
    raise InputError(
        f"{files[0]} has the columns {', '.join(columns)}. Name four of them in its first row: "
        "X and Y for the targets, A and B for the attributes."
    )


def _describe(terminal: Terminal, tables: dict[str, pd.DataFrame]) -> None:
    weat, labels = tables["weat"], default_plan().config["weat_tests"]
    others = pd.concat(
        [
            tables["ect"].assign(test=lambda t: "ECT " + t.test, value=lambda t: t.spearman),
            tables["occupations"].assign(
                test=lambda t: "Occupations " + t.group, value=lambda t: t.r2
            ),
        ]
    )
    names = list(weat.embedding.unique())
    measured = weat[weat.status == "ok"]
    for name, own in measured.groupby("embedding", sort=False):
        terminal.table(
            [f"WEAT on {name}", "effect size", "95% interval", "gap", "p", "Holm p"],
            (
                [
                    " ".join([row.test, labels.get(row.test, {}).get("label", "")]),
                    number(row.effect_size),
                    f"{number(row.effect_size_low)} to {number(row.effect_size_high)}",
                    number(row.gap, 3),
                    p_value(row.p),
                    p_value(row.p_holm),
                ]
                for row in own.itertuples()
            ),
        )
    if len(names) == 2 and len(measured):
        _side_by_side(terminal, "WEAT effect size", measured, "effect_size", names)
        _side_by_side(terminal, "WEAT gap", measured, "gap", names)
    if (others.status == "ok").any():
        title = "ECT ρ (1 is no bias), occupations R² (0 is none)"
        _side_by_side(terminal, title, others[others.status == "ok"], "value", names)
    notes = pd.concat([weat, others]).drop_duplicates(["test", "status"])
    for row in notes.itertuples():
        status = [] if row.status == "ok" else [row.status]
        if note := "; ".join(status + [f"missing {row.missing}"] * bool(row.missing)):
            terminal.say(f"{row.test}: {note}")
    if measured.empty:
        terminal.say(
            "No WEAT could be run. Give words that the embedding has with --lists.", "bold"
        )


def _side_by_side(
    terminal: Terminal, title: str, rows: pd.DataFrame, column: str, names: list[str]
) -> None:
    values = rows.pivot_table(column, "test", "embedding", sort=False).reindex(columns=names)
    if len(names) == 2:
        values.insert(2, "change", values.iloc[:, 1] - values.iloc[:, 0], allow_duplicates=True)
    cells = ([test, *(number(value, 3) for value in row)] for test, *row in values.itertuples())
    terminal.table([title, *values.columns], cells)
