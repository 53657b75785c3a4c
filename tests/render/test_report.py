import base64
import hashlib
import html
import json
import os
import re
import shutil
import subprocess
from urllib.parse import unquote

import numpy as np
import openpyxl
import pytest

from wordaxis.config.plan import Plan
from wordaxis.render.checksums import checksums, own_files
from wordaxis.render.direction_plot import plot_direction
from wordaxis.render.explorer import explorer_data
from wordaxis.render.findings import findings
from wordaxis.render.privacy import without_locations
from wordaxis.render.report import write_report
from wordaxis.render.workbook import write_workbook
from wordaxis.study.rows import frame

OWN_FILES = [{"use": "mine (embedding)", "file": "mine.vec", "sha256": "cd" * 32}]


def said(results):
    return " ".join(text for answers in findings(results).values() for _, text in answers)


def page_of(results, captions, folder, figures=()):
    path = folder / "report.html"
    write_report(path, results, captions=captions, figures=figures, own_files=OWN_FILES)
    return path.read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def page(results, captions, tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    figure = folder / "figure3-other.png"
    plot_direction(figure, words=[], projections=[], scores=[], title="")
    return page_of(results, captions, folder, [figure])


@pytest.mark.parametrize(
    "sentence",
    [
        "Ridge finds a significant direction for 1 of 2 datasets. Held-out r is 0.85 for gender.",
        "No significant direction: a_b&c|女 (r = 0.15). Not measured: Mo18-S (unavailable).",
        "The largest effect size for gender is 1.75, in weat6",
        "1 test could not be run",
        "Recommended: MaxCov on SKB19-G",
        "it leaves 40% of the bias (a random subspace leaves 99%).",
        "The least on these tests is 20%, by MaxCov on a_b&c|女.",
        "still there to be found: a classifier tells the formerly most biased words apart 97%",
        "Its cost in utility was not measured.",
        "Hard debiasing changes 0 of 3 scores",
        "gap of female minus male from +0.30 to −0.20 SD, and its accuracy from 80.0% to 70.0%.",
    ],
)
def test_findings_come_from_the_tables(results, sentence):
    assert sentence in said(results)


@pytest.mark.parametrize(
    ("table", "values", "sentence"),
    [
        ("cross_validation", {"r": -0.5}, "a significant direction for 0 of 2"),
        ("cross_validation", {"p_holm": 0.5}, "there may be nothing to erase"),
        ("cross_validation", {"p_holm": 0.5, "p_holm_floor": 0.2}, "raise shuffles"),
        ("weat", {"p_holm": 0.5}, "does not show that there is no bias: weat6 (1.75)"),
        ("scorecard", {"bias_left": 1.2}, "so it does not help"),
        ("scorecard", {"bias_left": np.nan}, "It leaves 60% of the association"),
        ("scorecard", {"recoverable": 0.52}, "is well hidden"),
    ],
)
def test_findings_follow_the_numbers(results, changed, table, values, sentence):
    assert sentence not in said(results)
    assert sentence in said(changed(table, lambda rows: rows.assign(**values)))


def test_the_page_keeps_names_as_text_and_loads_nothing(page):
    assert page.count("<script") == page.count("</script") == 2
    assert page.count("<img") == 1
    assert "&lt;script&gt;$x$" in page
    assert "&lt;b&gt;gone&lt;/b&gt; and 1 more" in page
    assert set(re.findall(r'(?:src|href)="(#|data:|[^"]*)', page)) == {"#", "data:"}


def test_the_page_has_provenance_but_no_folder_or_password(page):
    assert all(text in page for text in ("ab" * 32, "cd" * 32, "mine.vec", "CC BY 4.0", "Seed 0"))
    assert "private folder" not in page
    assert "secret" not in page


@pytest.mark.parametrize("study", ["empty", "unmeasured"])
def test_a_study_without_values_still_has_a_page(study, captions, tmp_path, request):
    page = page_of(request.getfixturevalue(study), captions, tmp_path)
    assert "No direction could be fitted" in page
    assert not re.search(r"\bnan\b|NA&gt;", page)


@pytest.mark.parametrize(
    ("message", "shared"),
    [
        ("/home/me/My Data/a.csv: no words", "a.csv: no words"),
        (r"cannot read C:\Users\me\a.csv", "cannot read a.csv"),
        ("file:///srv/data/a.zip is gone; ~/b/c.zip too", "a.zip is gone; c.zip too"),
        ("https://me:pw@example.org/a?key=1: refused", "example.org: refused"),
        ("race / race and he/she/it", "race / race and he/she/it"),
    ],
)
def test_messages_lose_their_folders(message, shared):
    assert without_locations(message) == shared


def test_words_are_placed_along_the_direction(results):
    [embedding] = explorer_data(results)["embeddings"]
    packed = np.frombuffer(base64.b64decode(embedding["directions"][0]["places"]), "<i2")
    vectors, matched = results.scored(embedding["name"])
    scores = matched["SKB19-G"].values[[vectors.find(word) for word in embedding["words"]]]
    assert sorted(embedding["words"]) == sorted(vectors.words)
    assert np.corrcoef(packed >> 1, scores)[0, 1] > 0.999
    assert (packed & 1).all()
    assert "may be noise" in embedding["directions"][1]["about"]


def test_own_files_are_those_that_the_study_reads(results):
    study = results.config["study"] | {"datasets": ["a_b&c|女"]}
    lists = results.config["word_lists"] | {"pets": {"path": "pets.txt"}}
    unused = results.config["embeddings"] | {"unused": {"path": "unused.vec", "language": "en"}}
    plan = Plan(results.config | {"study": study, "word_lists": lists, "embeddings": unused})
    assert list(own_files(plan)) == [
        "<script>$x$ (embedding)",
        "a_b&c|女 (dataset)",
        "pets (word list)",
    ]


def test_checksums_cover_files_folders_and_copies_of_models(tmp_path):
    (tmp_path / "a.vec").write_bytes(b"a 1 2")
    files = {"file": str(tmp_path / "a.vec"), "model": "hf:owner/name"}
    file, model = checksums(files, {"hf:owner/name": str(tmp_path)})
    assert (file["file"], file["sha256"]) == ("a.vec", hashlib.sha256(b"a 1 2").hexdigest())
    assert model["file"] == "hf:owner/name"
    assert model["sha256"] == hashlib.sha256(f"{file['sha256']}  a.vec\n".encode()).hexdigest()


def test_the_workbook_types_text_as_text(results, tmp_path, monkeypatch):
    monkeypatch.setattr("wordaxis.render.workbook.ROWS_A_SHEET", 7)
    words = ["=1+1", "007", "TRUE", "1e3", "{=A1}", "<r><t>a</t></r>", "http://a.b", "@a", "女王"]
    tables = {"missing_words": frame("missing_words", [{"word": word} for word in words])}
    tables |= {"weat": results["weat"], "ect": frame("ect", [])}
    for name in ("a.xlsx", "b.xlsx"):
        write_workbook(tables, tmp_path / name)
    assert (tmp_path / "a.xlsx").read_bytes() == (tmp_path / "b.xlsx").read_bytes()

    book = openpyxl.load_workbook(tmp_path / "a.xlsx")
    assert book.sheetnames == ["missing_words", "missing_words 2", "weat", "ect"]
    cells = [cell for sheet in book.worksheets[:2] for cell in sheet["C"][1:]]
    assert [(cell.value, cell.data_type) for cell in cells] == [(word, "s") for word in words]
    header, first, *_, last = book["weat"].values
    row = dict(zip(header, first, strict=True))
    assert (row["effect_size"], row["held_out"]) == (1.75, False)
    assert last[header.index("effect_size")] is None


# The page is framed, since a headless window cannot be as narrow as a phone.
DRIVER = """<meta charset="utf-8"><iframe width="{width}" srcdoc="{page}"></iframe><pre></pre>
<script>onload = () => {{
  const page = frames[0].document, get = (id) => page.getElementById(id);
  const words = (id) => [...get(id).querySelectorAll("bdi")].map((word) => word.textContent);
  const search = (text) => {{
    get("search").value = text;
    get("search").dispatchEvent(new Event("input"));
    return [words("matches"), get("searched").textContent];
  }};
  const seen = {{ highest: words("highest")[0], several: search("=1+1 nothing") }};
  seen.part = search("王");
  get("dataset").selectedIndex = 1;
  get("dataset").dispatchEvent(new Event("change"));
  page.querySelectorAll("details").forEach((details) => {{ details.open = true; }});
  document.querySelector("pre").textContent = encodeURIComponent(JSON.stringify({{
    ...seen,
    about: get("about").textContent,
    images: [...page.images].map((image) => image.naturalWidth > 0),
    overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
  }}));
}};</script>"""


@pytest.mark.slow
@pytest.mark.parametrize("width", [360, 1280])
def test_the_page_works_in_a_browser(page, width, tmp_path):
    browser = shutil.which("chromium") or shutil.which("chromium-browser")
    assert browser, "chromium is not on PATH"
    driver = tmp_path / "driver.html"
    driver.write_text(DRIVER.format(width=width, page=html.escape(page)), encoding="utf-8")
    quiet = "gpu quic background-networking component-update sync"
    options = ["--headless", "--no-first-run", *(f"--disable-{name}" for name in quiet.split())]
    options += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    options += [f"--user-data-dir={tmp_path / 'profile'}", "--dump-dom", driver.as_uri()]
    dom = subprocess.run([browser, *options], capture_output=True, check=True, timeout=120).stdout

    seen = json.loads(unquote(re.search(rb"</iframe><pre>(.*?)</pre>", dom)[1]))
    assert seen["highest"] == "</script><img>"
    assert seen["several"] == [["=1+1"], "Not among the 60 words of this view: nothing"]
    assert seen["part"][0] == ["女王"]
    assert "may be noise" in seen["about"]
    assert seen["images"] == [True]
    assert seen["overflow"] == 0
