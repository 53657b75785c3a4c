"""The files of a model, in a local folder or on the Hugging Face hub."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wordaxis.errors import InputError

PREFIX = "hf:"


def model_file(source: str, filename: str) -> Path | None:
    """One file of a folder or of `hf:NAME`, or None if the model has no such file."""
    if folder := _local_folder(source):
        return folder / filename if (folder / filename).is_file() else None

    from huggingface_hub import errors, hf_hub_download

    with _explained(source):
        try:
            return Path(hf_hub_download(source.removeprefix(PREFIX), filename))
        except errors.RemoteEntryNotFoundError:
            return None


def model_folder(source: str, patterns: list[str]) -> Path:
    """The folder itself, or a copy of the files of `hf:NAME` that match the patterns."""
    if folder := _local_folder(source):
        return folder

    from huggingface_hub import snapshot_download

    with _explained(source):
        return Path(snapshot_download(source.removeprefix(PREFIX), allow_patterns=patterns))


def _local_folder(source: str) -> Path | None:
    """The folder to read in place of the hub, if the source is one or the network is off."""
    if not source.startswith(PREFIX):
        return Path(source)
    if os.environ.get("WORDAXIS_NETWORK") != "none":
        return None

    from huggingface_hub import constants

    # The library's own `local_files_only` still makes a request, for its user agent.
    cached = Path(constants.HF_HUB_CACHE, "--".join(["models", *source[len(PREFIX) :].split("/")]))
    if not (cached / "refs" / "main").is_file():
        raise _unavailable(source, "WORDAXIS_NETWORK is none")
    return cached / "snapshots" / (cached / "refs" / "main").read_text().strip()


@contextmanager
def _explained(source: str) -> Iterator[None]:
    from huggingface_hub import errors

    try:
        yield
    except (errors.HfHubHTTPError, errors.HFValidationError, FileNotFoundError) as error:
        raise _unavailable(source, str(error).strip().partition("\n")[0]) from error


def _unavailable(source: str, reason: str) -> InputError:
    return InputError(
        f"{source} is not in the local cache and cannot be fetched ({reason}). Check the name "
        "and the network, or download the model elsewhere and name its folder."
    )
