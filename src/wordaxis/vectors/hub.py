"""The files of a model, in a local folder or on the Hugging Face hub."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wordaxis.errors import InputError

PREFIX = "hf:"


def model_file(source: str, filename: str) -> Path | None:
    """One file of a folder or of `hf:NAME`, or None if the model has no such file."""
    if not source.startswith(PREFIX):
        path = Path(source, filename)
        return path if path.is_file() else None

    from huggingface_hub import errors, hf_hub_download

    with _explained(source):
        try:
            name = source.removeprefix(PREFIX)
            return Path(hf_hub_download(name, filename, local_files_only=_offline()))
        except errors.RemoteEntryNotFoundError:
            return None
        except errors.LocalEntryNotFoundError:
            # Offline, a model in the cache is taken to have only the files that are there.
            if _offline() and _is_cached(name):
                return None
            raise


def model_folder(source: str, patterns: list[str]) -> Path:
    """The folder itself, or a copy of the files of `hf:NAME` that match the patterns."""
    if not source.startswith(PREFIX):
        return Path(source)

    from huggingface_hub import snapshot_download

    with _explained(source):
        name = source.removeprefix(PREFIX)
        return Path(snapshot_download(name, allow_patterns=patterns, local_files_only=_offline()))


def _offline() -> bool:
    return os.environ.get("WORDAXIS_NETWORK") == "none"


def _is_cached(name: str) -> bool:
    from huggingface_hub import constants
    from huggingface_hub.file_download import repo_folder_name

    return Path(constants.HF_HUB_CACHE, repo_folder_name(repo_id=name, repo_type="model")).is_dir()


@contextmanager
def _explained(source: str) -> Iterator[None]:
    from huggingface_hub import errors

    try:
        yield
    except (errors.HfHubHTTPError, errors.HFValidationError, FileNotFoundError) as error:
        reason = "WORDAXIS_NETWORK is none" if _offline() else str(error).strip().partition("\n")[0]
        raise InputError(
            f"{source} is not in the local cache and cannot be fetched ({reason}). Check the name "
            "and the network, or download the model elsewhere and name its folder."
        ) from error
