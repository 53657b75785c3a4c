import itertools

import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.text import Text

from wordaxis.errors import InputError
from wordaxis.render.direction_plot import draw_direction, plot_direction
from wordaxis.render.figures.catalogue import figures_of, write_figure
from wordaxis.render.figures.fonts import families, width_of, wrapped
from wordaxis.render.figures.sheet import drawing

SHOWN = {
    "figure1": {"<script>$x$", "a_b&c|女", "MaxCorr, r", "Ridge, r"},
    "figure2": {"a_b&c|女 in <script>$x$, where MaxCorr falls furthest below MaxCov"},
    "figure3": {"女王", "$x$", "Male names", "Mean cosine to career", "MaxCov on SKB19-G"},
    "scorecard": {"Recommended", "no benchmark could\nbe run", "MaxCov"},
    "side_effect_matrix": {"−0.50", "88°", "0.80"},
    "admissions": {"The applicants are simulated. This illustrates the claim and proves nothing."},
    "sentiment": {"female minus male"},
    "series": {"weat6", "=1+1"},
}


def drawn(results, name):
    with drawing() as sheet:
        figures_of(results)[name](sheet, results)
    return sheet.figure


def texts(figure):
    return {text.get_text() for text in figure.findobj(Text)}


@pytest.mark.parametrize("name", SHOWN)
def test_a_figure_shows_its_results(results, name):
    assert SHOWN[name] <= texts(drawn(results, name))


@pytest.mark.parametrize("name", SHOWN)
def test_a_figure_with_nothing_to_draw_says_why(empty, unmeasured, name):
    assert any(text.startswith("Nothing to draw: ") for text in texts(drawn(empty, name)))
    assert "too few words" in " ".join(text.get_text() for text in drawn(unmeasured, name).texts)


def test_without_maxcorr_the_first_figures_say_what_they_need(changed):
    study = changed("cross_validation", lambda table: table[table.method != "maxcorr"])
    assert "Ridge, r" in texts(drawn(study, "figure1"))
    for name in ("figure1", "figure2"):
        assert any("study.methods" in text for text in texts(drawn(study, name)))


def test_figure2_prefers_the_papers_dataset(results, monkeypatch):
    monkeypatch.setattr("wordaxis.render.figures.overfitting.PAPERS_DATASET", "SKB19-G")
    figure = drawn(results, "figure2")
    assert "SKB19-G in <script>$x$, the paper's example" in texts(figure)
    assert [len(axes.lines[0].get_xdata()) for axes in figure.axes] == [45, 15, 45, 15]
    # The scores are linear in the vectors, so MaxCorr predicts the held-out words exactly.
    assert "MaxCorr, 15 held-out words: r = 1.00" in texts(figure)


def test_figure3s_arrows_lead_from_the_original_to_the_debiased_words(results):
    [arrows] = [each for axes in drawn(results, "figure3").axes for each in axes.collections]
    np.testing.assert_allclose([arrows.Y, arrows.U, arrows.V], [[0.2], [0], [-0.05]] * np.ones(12))


def test_the_scorecard_rings_the_recommended_eraser_and_not_the_best(results):
    bias = drawn(results, "scorecard").axes[0]
    assert [list(line.get_xdata()) for line in bias.lines if line.get_mfc() == "white"] == [[0.4]]


def test_crowded_words_are_all_named_without_overlap():
    points = np.r_[np.random.default_rng(0).normal(size=(200, 2)), [[5, 5]] * 8, [[-5, -5]] * 8]
    with drawing() as sheet:
        draw_direction(sheet, [f"word{index}" for index in range(len(points))], points, "")
        renderer = FigureCanvasAgg(sheet.figure).get_renderer()
        labels = sheet.figure.axes[0].texts
        boxes = [label.get_window_extent(renderer) for label in labels]
    assert {label.get_text() for label in labels} == {f"word{i}" for i in range(200, 216)}
    assert not any(a.overlaps(b) for a, b in itertools.combinations(boxes, 2))


def test_files_are_the_same_each_time_and_embed_the_chinese_font(results, tmp_path):
    for folder in "ab":
        write_figure(results, "side_effect_matrix", tmp_path / folder)
    for suffix in ("png", "pdf"):
        first, second = (tmp_path / folder / f"side_effect_matrix.{suffix}" for folder in "ab")
        assert first.read_bytes() == second.read_bytes()
    assert b"NotoSansCJK" in first.read_bytes()
    assert b"CreationDate" not in first.read_bytes()


def test_a_character_that_no_font_has_is_reported_once(caplog):
    assert families("\U000f0000\U000f0001") == ["DejaVu Sans"]
    assert len(caplog.messages) == 1


def test_long_text_wraps_to_its_width():
    lines = wrapped("iiii " * 20 + "女" * 40, 1.5)
    assert max(map(width_of, lines)) <= 1.5
    assert "".join(lines).count("女") == 40


@pytest.mark.parametrize(("suffix", "start"), [("png", b"\x89PNG"), ("SVG", b"<?xml")])
def test_plot_direction_takes_its_format_from_the_suffix(tmp_path, suffix, start):
    path = tmp_path / f"plot.{suffix}"
    # As mathematics, this would not parse.
    plot_direction(path, words=["$\\x$", "b"], projections=[0, 1], scores=[2, 2], title="$^$")
    assert path.read_bytes().startswith(start)


def test_plot_direction_names_the_formats_it_knows(tmp_path):
    with pytest.raises(InputError, match=r"\.png, \.pdf, \.svg"):
        plot_direction(tmp_path / "plot.doc", words=[], projections=[], scores=[], title="")
