"""Downloading one address to a partial file that outlives cuts, failures and kills."""

import errno
import json
import logging
import re
import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import requests
import urllib3

from wordaxis.sources.hosts import PASSING_FAULTS
from wordaxis.sources.locations import NotServed, Unreachable

logger = logging.getLogger(__name__)

# In seconds.
PAUSES = (0.5, 1.0, 2.0, 4.0, 8.0)
TIMEOUTS = (15.0, 60.0)  # To connect, and between two packets.
REPORT_EVERY = 5.0

CHUNK = 1 << 20


class Partial:
    """The bytes so far, and beside them what the server said of the file that they came from."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._edition_path = path.with_suffix(".edition")

    @property
    def size(self) -> int:
        return self.path.stat().st_size if self.path.exists() else 0

    @property
    def edition(self) -> dict[str, str]:
        try:
            return json.loads(self._edition_path.read_bytes())
        except (FileNotFoundError, ValueError):
            return {}

    def resume_at(self) -> int:
        edition = self.edition
        if not edition:
            return 0
        # A range must hold at least one byte, even if the last job was killed with all of them in.
        return max(0, min(self.size, int(edition.get("size", self.size + 1)) - 1))

    def restart(self, edition: dict[str, str]) -> None:
        self.path.write_bytes(b"")
        self._edition_path.write_text(json.dumps(edition), encoding="utf-8")

    def discard(self) -> None:
        self.path.unlink(missing_ok=True)
        self._edition_path.unlink(missing_ok=True)


def download(url: str, partial: Partial, *, file: str) -> None:
    """Complete `partial`, or raise NotServed. An OSError is always the local disk's."""
    if url.startswith("file:"):
        return _copy(Path(url2pathname(urlsplit(url).path)), partial)
    furthest, failures = partial.size, 0
    while True:
        try:
            return _attempt(url, partial, file)
        except Unreachable as problem:
            if partial.size > furthest:  # A connection that keeps getting further is worth keeping.
                furthest, failures = partial.size, 0
            if failures == len(PAUSES):
                raise
            logger.warning("%s %s; trying again in %g s", file, problem, PAUSES[failures])
            time.sleep(PAUSES[failures])
            failures += 1


def _copy(original: Path, partial: Partial) -> None:
    if not original.is_file():
        raise NotServed("does not exist")
    shutil.copyfile(original, partial.path)


def _attempt(url: str, partial: Partial, file: str) -> None:
    start = partial.resume_at()
    headers = {"Accept-Encoding": "identity"}
    if start:
        headers["Range"] = f"bytes={start}-"
    try:
        with requests.get(url, headers=headers, stream=True, timeout=TIMEOUTS) as response:
            if start and _is_stale(partial, response, start):
                partial.discard()
                return _attempt(url, partial, file)
            _check_status(response, url)
            _receive(response, partial, start if response.status_code == 206 else 0, file)
    except (requests.ConnectionError, requests.Timeout) as error:
        raise Unreachable("could not be reached", url) from error
    except requests.RequestException as error:
        raise NotServed(f"could not be requested ({type(error).__name__})") from error
    except urllib3.exceptions.HTTPError as error:
        raise Unreachable("broke off", url) from error
    if partial.size < int(partial.edition.get("size", 0)):
        raise Unreachable("broke off", url)


def _check_status(response: requests.Response, url: str) -> None:
    problem = f"answered HTTP {response.status_code}"
    if response.status_code in PASSING_FAULTS:
        raise Unreachable(problem, url)
    if response.status_code not in (200, 206):
        raise NotServed(problem)


def _is_stale(partial: Partial, response: requests.Response, start: int) -> bool:
    """Whether the range that came back does not continue the bytes so far.

    The editions are compared here because not every server honours If-Range.
    """
    if response.status_code != 206:
        return response.status_code == 416
    old, new = partial.edition, _edition(response)
    shared = old.keys() & new.keys()
    return (
        not response.headers.get("Content-Range", "").startswith(f"bytes {start}-")
        or not shared
        or any(old[key] != new[key] for key in shared)
    )


def _edition(response: requests.Response) -> dict[str, str]:
    """What tells this file from another at the same address; nothing if it cannot be resumed."""
    headers = response.headers
    if headers.get("Content-Encoding", "identity") != "identity":
        return {}
    edition = {key: headers[key] for key in ("ETag", "Last-Modified") if key in headers}
    length = headers.get("Content-Range" if response.status_code == 206 else "Content-Length", "")
    if size := re.search(r"\d+$", length):
        edition["size"] = size[0]
    return edition


def _receive(response: requests.Response, partial: Partial, start: int, file: str) -> None:
    edition = _edition(response)
    if not start:
        partial.restart(edition)
    total = int(edition.get("size", 0))
    if total - start > shutil.disk_usage(partial.path.parent).free:
        raise OSError(errno.ENOSPC, f"no space for another {_megabytes(total - start)}")
    # Some servers call a .gz file's own compression a transfer encoding.
    decode = not file.endswith(".gz")
    chunks = iter(lambda: response.raw.read1(CHUNK, decode_content=decode), b"")
    with partial.path.open("ab") as output:
        output.truncate(start)
        for chunk in _reported(chunks, file, start, total):
            output.write(chunk)
            output.flush()


def _reported(chunks: Iterator[bytes], file: str, done: int, total: int) -> Iterator[bytes]:
    """Log progress as whole lines, since several downloads share a terminal or a log."""
    of_total = f" of {_megabytes(total)}" if total else ""
    if done:
        logger.info("%s: resuming at %s%s", file, _megabytes(done), of_total)
    reported_at, reported = time.monotonic(), done
    for chunk in chunks:
        yield chunk
        done += len(chunk)
        if (elapsed := time.monotonic() - reported_at) > REPORT_EVERY:
            speed = _megabytes((done - reported) / elapsed)
            logger.info("%s: %s%s, %s/s", file, _megabytes(done), of_total, speed)
            reported_at, reported = time.monotonic(), done
    logger.info("%s: received %s", file, _megabytes(done))


def _megabytes(size: float) -> str:
    return f"{size / 1e6:,.1f} MB"
