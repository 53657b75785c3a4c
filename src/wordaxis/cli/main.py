"""The command line. Each command is imported only when it runs, so that help comes at once."""

import gc
import os
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

from wordaxis.errors import InputError

VECTORS = "a file of vectors (text or binary, plain or compressed), a model's folder, or hf:NAME"


def parser() -> ArgumentParser:
    program = ArgumentParser(
        prog="wordaxis",
        description="Find, test and remove the direction that encodes a property in an embedding.",
    )
    commands = program.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str) -> ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.add_argument("vectors", metavar="VECTORS", help=VECTORS)
        return added

    fit = command("fit", "Test whether a property has a direction, and find it.")
    fit.add_argument("scores", metavar="SCORES", help="words and scores: CSV, TSV or xlsx")
    fit.add_argument(
        "--method",
        default="ridge",
        help="whose direction to keep, such as maxcov or maxcorr (default: ridge)",
    )
    fit.add_argument("--folds", type=int, default=4, help="default: 4")
    fit.add_argument("--shuffles", type=int, default=1000, help="default: 1000")
    fit.add_argument(
        "-o",
        "--output",
        metavar="FOLDER",
        help="for the plot, direction and predictions (default: named after the two files)",
    )
    fit.add_argument("--no-files", action="store_true", help="only print")

    debias = command("debias", "Remove a property, and write every word's vector back.")
    how = debias.add_mutually_exclusive_group(required=True)
    how.add_argument("--scores", action="append", help="a table to fit on; repeat to join several")
    how.add_argument("--eraser", metavar="FILE", help="a saved eraser")
    debias.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        required=True,
        help="word2vec text, or binary if it ends in .bin; .gz, .bz2 or .xz compresses",
    )
    debias.add_argument("--binary", action="store_true", default=None, help="whatever the name")
    debias.add_argument(
        "--spare", metavar="SCORES", help="a property to leave alone, such as valence"
    )
    debias.add_argument("--recipe", help="such as maxcov/strong (default: the recommended one)")
    debias.add_argument("--strength", type=float, help="0 leaves, 1 removes, above 1 reverses")
    debias.add_argument("--save-eraser", metavar="FILE", help="keep the eraser, as .npz")

    audit = command("audit", "Run bias tests on an embedding, or compare two.")
    audit.add_argument("other", metavar="OTHER", nargs="?", help="an embedding to compare with")
    audit.add_argument(
        "--lists",
        nargs="+",
        metavar="FILE",
        help="your own WEAT: one table with the columns X, Y, A and B, or four word lists",
    )
    audit.add_argument("--weat-only", action="store_true", help="skip the tests that download")

    convert = command("convert", "Convert an embedding once, to a store that opens at once.")
    convert.add_argument("store", metavar="STORE", help="the folder to write")

    for each in (fit, debias):
        scores = each.add_argument_group("scores")
        scores.add_argument("--word-column", metavar="COLUMN", help="its name, or number from 1")
        scores.add_argument("--score-column", metavar="COLUMN", help="its name, or number from 1")
        scores.add_argument("--names", action="store_true", help="match only capitalised words")
        scores.add_argument(
            "--vocabulary-size",
            type=int,
            metavar="N",
            help="fit on the N most frequent words (default: 50000)",
        )
    for each in (fit, audit):
        each.add_argument("--format", choices=["text", "tsv"], default="text", help="of the output")
    for each in (fit, debias, audit):
        each.add_argument("--language", help="such as en, fr or zh (default: by the words)")
        each.add_argument("--seed", type=_seed, default=0, help="default: 0")
    for each in (fit, debias, audit, convert):
        vectors = each.add_argument_group("vectors")
        vectors.add_argument("--member", metavar="NAME", help="the file to read in a zip")
        vectors.add_argument(
            "--encode", metavar="WORDS", help="a word list for a sentence-transformers model"
        )
        vectors.add_argument(
            "--frequency-ordered",
            action=BooleanOptionalAction,
            help="whether frequent words come first (default: by the words)",
        )
    commands.add_parser("run", help="Run the whole study here. It takes Snakemake's options.")
    return program


def _seed(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**32):
        raise ArgumentTypeError("give a whole number from 0 to 4294967295")
    return int(text)


def start() -> int:
    """The command's entry. Looking for garbage among new modules, or at the exit, finds none."""
    gc.set_threshold(200_000)
    status = main()
    gc.freeze()
    return status


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    if arguments[:1] == ["run"]:
        return import_module("wordaxis.cli.run").run(arguments[1:])
    options = parser().parse_args(arguments)
    if isinstance(sys.stdout, TextIOWrapper):  # Words must survive whatever the locale.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    # So that a kill, like Ctrl-C, removes drafts and temporary stores on its way out.
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        getattr(import_module(f"wordaxis.cli.{options.command}"), options.command)(options)
    except InputError as error:
        return _fail(str(error))
    except BrokenPipeError:  # The reader, such as `head`, has what it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        place = error.filename or getattr(options, "output", None) or "a file"
        return _fail(
            f"{place}: {error.strerror or error}. Check the path, permissions and free space."
        )
    except KeyboardInterrupt:
        return 130
    finally:
        signal.signal(signal.SIGTERM, previous)
    return 0


def _fail(message: str) -> int:
    sys.stderr.write(f"wordaxis: {message}\n")
    return 1
