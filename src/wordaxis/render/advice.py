"""Which eraser to use, what it leaves and what it costs, in plain sentences."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from wordaxis.erasers.recipes import UNCHANGED
from wordaxis.files import file_name
from wordaxis.render.results import Results, measured, recipe_of, where
from wordaxis.render.wording import (
    counted,
    described,
    has_direction,
    listed,
    number,
    percent,
    reasons,
)

# A classifier of two equal sides that does better than this has found something.
ABOVE_CHANCE = 0.6


def advice(results: Results, table: pd.DataFrame) -> Iterator[str]:
    """`table` is one subspace's rows of the scorecard."""
    row: Any = next(where(table, recommended=True).itertuples(), None)
    first = table.iloc[0]
    tried = where(results["selection"], embedding=first.embedding, subspace=first.subspace)
    if row is None:
        why = reasons(tried.drop_duplicates("dataset"), "dataset")
        yield "No eraser is recommended. " + (
            f"Tried: {why}." if why else "None is fitted on scores."
        )
        return
    folder = f"results/erasers/{file_name(row.embedding)}/{file_name(row.subspace)}"
    yield f"Recommended: {described(recipe_of(row))} ({folder}/recommended.npz)."
    validated = where(results["cross_validation"], embedding=row.embedding, dataset=row.dataset)
    if len(measured(validated)) and not has_direction(validated).any():
        yield f"But {row.dataset} has no significant direction, so there may be nothing to erase."
    if pd.isna(row.bias_left):
        left = percent(where(tried, recommended=True).association_left.iloc[0])
        yield (
            f"It leaves {left} of the association of held-out scored words, the measure that it "
            "was picked by. No association test could check that."
        )
    else:
        yield from _bias_left(row, table)
    if pd.isna(row.recoverable):
        yield "Whether the property can still be recovered was not checked."
    else:
        verdict = (
            "is still there to be found" if row.recoverable > ABOVE_CHANCE else "is well hidden"
        )
        yield (
            f"The property {verdict}: a classifier tells the formerly most biased words apart "
            f"{percent(row.recoverable)} of the time, where chance is 50%."
        )
    yield from _costs(row)


def _costs(row: Any) -> Iterator[str]:
    costs = [f"removes {counted(row.rank, 'dimension')}"]
    if pd.notna(row.side_effect):
        costs.append(f"moves words {number(row.side_effect)} SD along other properties")
    if pd.notna(row.unrelated_change):
        costs.append(f"alters the gaps of unrelated tests by {percent(row.unrelated_change)}")
    if pd.notna(row.utility_change):
        costs.append(f"changes MEN similarity by {number(row.utility_change, 3, signed=True)}")
    yield f"It {listed(costs)}."
    if pd.isna(row.utility_change):
        yield "Its cost in utility was not measured."


def _bias_left(row: Any, table: pd.DataFrame) -> Iterator[str]:
    control = where(table, method="random").bias_left.dropna()
    against = "".join(f" (a random subspace leaves {percent(left)})" for left in control[:1])
    worse = ", so it does not help" * (row.bias_left >= 1)
    yield f"On held-out words it leaves {percent(row.bias_left)} of the bias{against}{worse}."
    best = table.loc[table.bias_left.idxmin()]
    if percent(best.bias_left) != percent(row.bias_left) and best.method != UNCHANGED.method:
        winner = described(recipe_of(best))
        yield f"The least on these tests is {percent(best.bias_left)}, by {winner}."
