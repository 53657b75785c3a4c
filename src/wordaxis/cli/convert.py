"""`wordaxis convert`."""

from argparse import Namespace
from pathlib import Path

from wordaxis.cli.reading import vector_options
from wordaxis.cli.terminal import Terminal
from wordaxis.errors import InputError
from wordaxis.vectors.load import open_stream
from wordaxis.vectors.store import open_store, write_store


def convert(options: Namespace) -> None:
    if Path(options.store).resolve() == Path(options.vectors).resolve():
        raise InputError(f"{options.store} is the input. Choose another folder for the store.")
    write_store(open_stream(options.vectors, **vector_options(options)), options.store)
    Terminal().embedding(options.store, open_store(options.store))
