"""The report: one page that needs no other file and no network."""

import base64
import struct
from collections.abc import Mapping, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from wordaxis.files import StrPath, replacing
from wordaxis.render import provenance
from wordaxis.render.explorer import explorer_data
from wordaxis.render.findings import findings
from wordaxis.render.results import Results
from wordaxis.render.tables.catalogue import PAPER_TABLES
from wordaxis.render.wording import ALPHA, Caption, listed

PAGE = "wordaxis.render.page"
SECTIONS = {
    "Directions": ["table1", "table2", "figure1", "figure2"],
    "Bias": ["caliskan", "series"],
    "Debiasing": ["scorecard", "table3", "figure3", "table4", "table5"],
    "Side effects": ["rethinking1", "rethinking2", "side_effect_matrix", "admissions", "sentiment"],
}


def write_report(
    path: StrPath,
    results: Results,
    *,
    captions: Mapping[str, Caption],
    figures: Sequence[StrPath],
    own_files: Sequence[Mapping[str, str]],
) -> None:
    """`figures` are PNG files. Those of further embeddings go under their first one's caption."""
    environment = Environment(
        loader=PackageLoader(PAGE, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.filters |= {"listed": listed}
    images: dict[str, list[dict[str, Any]]] = {}
    for figure in map(Path, figures):
        images.setdefault(figure.stem.partition("-")[0], []).append(_image(figure))

    page = environment.get_template("report.html").render(
        style=files(PAGE).joinpath("style.css").read_text("utf-8"),
        script=files(PAGE).joinpath("explorer.js").read_text("utf-8"),
        config=results.config,
        alpha=ALPHA,
        findings=findings(results),
        sections=SECTIONS,
        captions=captions,
        tables={name: build(results) for name, build in PAPER_TABLES.items()},
        images=images,
        explorer=explorer_data(results),
        unavailable=provenance.unavailable(results),
        coverage=provenance.coverage_table(results),
        missing_words=provenance.missing_words(results),
        sources=provenance.sources(results, own_files),
        citations=provenance.citations(results),
        versions=provenance.versions(),
        config_text=provenance.config_text(results.config),
    )
    with replacing(path) as draft:
        draft.write_text(page, encoding="utf-8", newline="")


def _image(path: Path) -> dict[str, Any]:
    png = path.read_bytes()
    width, height = struct.unpack_from(">II", png, 16)
    return {"data": base64.b64encode(png).decode(), "width": width, "height": height}
