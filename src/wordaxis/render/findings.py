"""The findings in plain sentences, each computed from the tidy tables."""

from collections.abc import Iterable, Iterator

import pandas as pd

from wordaxis.erasers.recipes import UNCHANGED
from wordaxis.render.advice import advice
from wordaxis.render.results import Results, by, measured, where
from wordaxis.render.tables import notes
from wordaxis.render.wording import (
    ALPHA,
    counted,
    has_direction,
    lead_method,
    listed,
    named,
    number,
    percent,
    reasons,
)

# What a finding is about, and its sentences.
Finding = tuple[str, str]
DEBIASERS = {"hard": "Hard debiasing", "recommended": "The recommended gender eraser"}


def findings(results: Results) -> dict[str, list[Finding]]:
    """The answers to each question."""
    embeddings = results.config["study"]["embeddings"]
    erasers = [
        (f"{embedding}, {subspace}", _joined(advice(results, rows)))
        for (embedding, subspace), rows in by(results["scorecard"], "embedding", "subspace")
    ]
    effects = [(name, _joined(_side_effects(results, name))) for name in embeddings]
    return {
        "Which properties have a direction?": [
            (name, _joined(_directions(results, name))) for name in embeddings
        ],
        "How biased is each embedding?": [
            (name, _joined(_bias(results, name))) for name in embeddings
        ],
        "Which eraser should you use, and what does it cost?": erasers
        or [("", "The study has no subspace to erase.")],
        "What else does debiasing change?": [finding for finding in effects if finding[1]]
        or [("", "Neither side effects nor a downstream model could be measured.")],
    }


def _joined(sentences: Iterable[str]) -> str:
    return " ".join(sentences)


def _directions(results: Results, embedding: str) -> Iterator[str]:
    table = where(results["cross_validation"], embedding=embedding)
    if table.empty:
        yield "No dataset of the study is in its language."
        return
    method = lead_method(table.method.unique())
    own = where(table, method=method)
    found = measured(own)
    clear, unclear = found[has_direction(found)], found[~has_direction(found)]
    if len(found):
        yield (
            f"{named(method)} finds a significant direction for {len(clear)} of "
            f"{counted(len(found), 'dataset')}."
        )
    if len(clear):
        datasets = results.config["datasets"]
        kinds = clear.assign(kind=[datasets[name].get("property", name) for name in clear.dataset])
        ranges = (f"{_range(rows.r)} for {kind}" for kind, rows in by(kinds, "kind"))
        yield f"Held-out r is {listed(ranges)}."
    if len(unclear):
        each = (f"{row.dataset} (r = {number(row.r)})" for row in unclear.itertuples())
        yield f"No significant direction: {listed(each)}."
    if len(found) and found.p_holm_floor.min() > ALPHA:
        yield "With so few shuffles none could be: raise shuffles in the config."
    control = measured(where(table, method="random"))
    if method != "random" and (lucky := (control.p_holm <= ALPHA).sum()):
        yield (
            f"A random direction is significant for {lucky} too, with r up to "
            f"{number(control.r.max())}, so judge by r and not by p alone."
        )
    if absent := reasons(own, "dataset"):
        yield f"Not measured: {absent}."


def _range(values: pd.Series) -> str:
    return " to ".join(dict.fromkeys([number(values.min()), number(values.max())]))


def _bias(results: Results, embedding: str) -> Iterator[str]:
    table = where(results["weat"], embedding=embedding, method=UNCHANGED.method)
    found = measured(table)
    clear, unclear = found[found.p_holm <= ALPHA], found[found.p_holm > ALPHA]
    if table.empty:
        yield "No association test is defined for its language."
    if len(found):
        yield f"The association is significant in {len(clear)} of {counted(len(found), 'test')}."
    for subspace, rows in by(clear[clear.subspace != ""], "subspace"):
        top = rows.loc[rows.effect_size.idxmax()]
        label = f" ({results.label(top.test)})" if results.label(top.test) else ""
        yield (
            f"The largest effect size for {subspace} is {number(top.effect_size)}, "
            f"in {top.test}{label}."
        )
    if len(unclear):
        each = (f"{row.test} ({number(row.effect_size)})" for row in unclear.itertuples())
        yield f"Not significant, which does not show that there is no bias: {listed(each)}."
    if note := notes.translated(found.test):
        yield note
    if left := len(table) - len(found):
        yield f"{counted(left, 'test')} could not be run, and so say{'s' * (left == 1)} nothing."


def _side_effects(results: Results, embedding: str) -> Iterator[str]:
    table = measured(where(results["side_effects"], embedding=embedding))
    for name, subject in (DEBIASERS | {n: n for n in results.config["study"]["debiased"]}).items():
        if len(rows := where(table, debiased=name)):
            yield (
                f"{subject} changes {rows.beyond_control.sum()} of {len(rows)} scores of other "
                "attributes by more than random subspaces do."
            )
    models = measured(where(results["sentiment"], embedding=embedding, model="fixed"))
    for subspace, rows in by(models, "subspace"):
        recipe = results.recommended(embedding, subspace)
        own = where(rows, **recipe._asdict()).set_index("strength") if recipe else rows[:0]
        if 0 in own.index and 1 in own.index:
            gap, accuracy = own.gap, own.accuracy
            yield (
                f"Erasing {subspace} as recommended takes a sentiment model's gap of "
                f"{results.contrast(embedding, subspace)} from {number(gap[0], signed=True)} to "
                f"{number(gap[1], signed=True)} SD, and its accuracy from "
                f"{percent(accuracy[0], 1)} to {percent(accuracy[1], 1)}."
            )
