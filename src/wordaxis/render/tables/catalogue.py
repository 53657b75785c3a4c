"""Every paper-style table, by the name of its file."""

from collections.abc import Callable
from pathlib import Path

from wordaxis.files import StrPath, replacing
from wordaxis.render.latex import as_latex
from wordaxis.render.markdown import as_markdown
from wordaxis.render.results import Results
from wordaxis.render.table import Table
from wordaxis.render.tables.caliskan import caliskan_table
from wordaxis.render.tables.cross_validation import cross_validation_table
from wordaxis.render.tables.datasets import datasets_table
from wordaxis.render.tables.debiasing import ect_table, occupations_table, weat_table
from wordaxis.render.tables.rethinking import changes_table, scores_table
from wordaxis.render.wording import Caption

PAPER_TABLES: dict[str, Callable[[Results], Table]] = {
    "table1": datasets_table,
    "table2": cross_validation_table,
    "table3": weat_table,
    "table4": occupations_table,
    "table5": ect_table,
    "caliskan": caliskan_table,
    "rethinking1": scores_table,
    "rethinking2": changes_table,
}


def write_paper_table(results: Results, name: str, caption: Caption, folder: StrPath) -> None:
    """Write the table as NAME.md and NAME.tex."""
    table = PAPER_TABLES[name](results)
    for suffix, text in (
        ("md", as_markdown(table, caption)),
        ("tex", as_latex(table, caption, name)),
    ):
        with replacing(Path(folder, f"{name}.{suffix}")) as draft:
            draft.write_text(text, encoding="utf-8", newline="")
