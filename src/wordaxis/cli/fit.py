"""`wordaxis fit`."""

import sys
from argparse import Namespace
from pathlib import Path

from wordaxis.cli.reading import (
    blaming,
    refuse_to_overwrite,
    scores_from,
    short_names,
    vector_options,
)
from wordaxis.cli.terminal import Terminal, number, p_value
from wordaxis.files import file_name
from wordaxis.study.rows import as_tsv, write_table
from wordaxis.tasks.finding import Finding, find_direction
from wordaxis.vectors.load import load_vectors

FILES = ("cross_validation.tsv", "direction.npz", "direction.png", "predicted.tsv")
LEVEL = 0.05


def fit(options: Namespace) -> None:
    (embedding,), (dataset,) = short_names([options.vectors]), short_names([options.scores])
    folder = Path(options.output or file_name(f"{embedding}-{dataset}"))
    paths = [] if options.no_files else [folder / name for name in FILES]
    refuse_to_overwrite(paths, [options.vectors, options.scores, options.encode])
    scores = scores_from(options.scores, options)
    vectors = load_vectors(options.vectors, **vector_options(options))
    settings = ("method", "names", "language", "vocabulary_size", "folds", "shuffles", "seed")
    with blaming(options.scores, options.vectors):
        finding = find_direction(vectors, scores, **{key: vars(options)[key] for key in settings})
    table = finding.table.assign(embedding=embedding, dataset=dataset)

    terminal = Terminal(stderr=options.format == "tsv")
    terminal.embedding(options.vectors, vectors)
    terminal.coverage(options.scores, finding.coverage)
    if options.format == "tsv":
        sys.stdout.write(as_tsv(table))
    else:
        _describe(terminal, finding)
    if paths:
        from wordaxis.render.direction_plot import plot_direction

        table_path, direction_path, plot_path, predicted_path = paths
        write_table(table, table_path)
        finding.eraser().save(direction_path)
        write_table(finding.predicted.reset_index(), predicted_path)
        plot_direction(
            plot_path,
            words=list(finding.scored.word),
            projections=finding.scored.projection.to_numpy(),
            scores=finding.scored.score.to_numpy(),
            title=f"{dataset} in {embedding} ({finding.method})",
        )
        terminal.say(f"Saved in {folder}: {', '.join(FILES)}")


def _describe(terminal: Terminal, finding: Finding) -> None:
    rows = list(finding.table.itertuples())
    terminal.table(
        ["method", "held-out r", "95% interval", "p"],
        (
            [
                row.method,
                number(row.r),
                f"{number(row.r_low)} to {number(row.r_high)}",
                p_value(row.p),
            ]
            for row in rows
        ),
    )
    kept = next(row for row in rows if row.method == finding.method)
    if kept.p < LEVEL and kept.r > 0:
        verdict = "The property has a direction: it predicts words that it was not fitted on."
    elif kept.p_holm_floor >= LEVEL:
        verdict = "With so few shuffles, no result can be significant. Use at least 20."
    else:
        verdict = "No evidence of a direction: it does no better than on shuffled scores."
    terminal.say(verdict, "bold")
    high, low = finding.ends()
    terminal.say(f"High end ({finding.method}): {', '.join(high)}")
    terminal.say(f"Low end ({finding.method}): {', '.join(low)}")
