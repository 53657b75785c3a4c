"""The manual's examples run, on an invented embedding that stands in for spacy-en."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold
from sklearn.pipeline import make_pipeline

import wordaxis as wa
from wordaxis.cli.main import main
from wordaxis.directions import scored
from wordaxis.tasks.inputs import default_plan

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("[a-z]*/README.md")]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S)


def commands(page):
    return [shlex.split(line) for block in blocks(page, "sh") for line in block.splitlines()]


def save_invented(path, *more_words):
    listed = (
        word.lower()
        for test in default_plan().tests("en")
        for words in test["lists"]
        for word in words
    )
    words = list(dict.fromkeys([*more_words, *listed]))
    wa.save_vectors(path, np.random.default_rng(0).normal(size=(len(words), 20)), words=words)


@pytest.fixture(autouse=True)
def clone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WORDAXIS_NETWORK", "none")
    monkeypatch.delenv("WORDAXIS_MIRROR", raising=False)
    shutil.copytree(ROOT / "docs/examples", "docs/examples")
    save_invented("invented.vec", *wa.read_scores("docs/examples/warmth.csv").words)
    main(["convert", "invented.vec", "resources/stores/spacy-en"])


def run_study(*arguments):
    subprocess.run([Path(sys.executable).with_name("wordaxis"), *arguments], check=True)
    assert Path("results/report.html").exists()


def test_the_python_examples():
    names = {}
    exec("\n".join(blocks("docs/python.md", "python")), names)
    assert names["erased"].shape == names["X"].shape


def test_the_new_method(monkeypatch):
    [example] = blocks("docs/architecture.md", "python")
    exec(example, names := dict(vars(scored)))
    monkeypatch.setitem(scored.METHODS, "components", names["components"])
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(200, 70)) * np.linspace(2, 1, 70), rng.normal(size=200)
    plain = make_pipeline(PCA(50, svd_solver="full"), LinearRegression())
    folds = KFold(4, shuffle=True, random_state=0).split(X)
    r = [np.corrcoef(plain.fit(X[a], y[a]).predict(X[b]), y[b])[0, 1] for a, b in folds]
    assert wa.cross_validate(X, y, ["components"]).r[0] == pytest.approx(np.mean(r))
    files = "resources/stores/spacy-en", "docs/examples/warmth.csv"
    assert wa.find_direction(*files, method="components").method == "components"
    assert wa.fit_eraser(*files, recipe="components/strong").about["method"] == "components"


@pytest.mark.parametrize("page", ["README.md", "docs/tutorial.md", "docs/commands.md"])
def test_the_commands(page):
    quick = [words[1:] for words in commands(page) if words[0] == "wordaxis" and words[1] != "run"]
    assert {main(arguments) for arguments in quick} == {0}


@pytest.mark.slow
def test_the_tutorials_study():
    assert blocks("docs/tutorial.md", "yaml") == [Path("docs/examples/study.yaml").read_text()]
    run_study(*commands("docs/tutorial.md")[-1][1:])


@pytest.mark.slow
@pytest.mark.parametrize("example", blocks("config/README.md", "yaml"))
def test_the_config_examples(example):
    rated = wa.read_scores("docs/examples/warmth.csv").words
    for path in re.findall(r"path: (\S+\.vec)", example):
        save_invented(path, *re.findall(r"\w+", example), "sie", "Frau", *rated)
    for path in re.findall(r"path: (\S+\.csv)", example):
        shutil.copy("docs/examples/warmth.csv", path)
    Path("frau.txt").write_text("sie\nFrau\n")
    Path("study.yaml").write_text(example)
    run_study("run", "--configfile", "study.yaml")
    assert "\tok\n" in Path("results/tables/weat.tsv").read_text()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
