"""Downloading one address, carrying on from the bytes that are already there."""

import errno
import logging
import re
import shutil
import time
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import requests
import urllib3

from wordaxis.sources.hosts import PASSING_FAULTS
from wordaxis.sources.locations import NotServed, Unreachable
from wordaxis.sources.partial import Partial
from wordaxis.sources.retry import retry
from wordaxis.sources.verify import HEAD_BYTES, is_web_page

logger = logging.getLogger(__name__)

# In seconds.
TIMEOUTS = (15.0, 60.0)  # To connect, and between two packets.
REPORT_EVERY = 5.0

CHUNK = 1 << 20


def download(url: str, partial: Partial, *, file: str) -> None:
    """Complete `partial`, or raise NotServed. An OSError is always the local disk's."""
    if url.startswith("file:"):
        _copy(Path(url2pathname(urlsplit(url).path)), partial)
    else:
        retry(lambda: _attempt(url, partial, file), file, progress=lambda: partial.size)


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
                _attempt(url, partial, file)
                return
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
    # Some servers call a .gz file's own compression a transfer encoding.
    decode = not file.endswith(".gz")
    head = response.raw.read(HEAD_BYTES, decode_content=decode)
    rest = iter(lambda: response.raw.read1(CHUNK, decode_content=decode), b"")
    edition = _edition(response)
    if not start:
        # Checked before the restart, so that a page about a quota costs none of the bytes so far.
        if is_web_page(head):
            raise NotServed("sent a web page in place of the file, so download it in a browser")
        partial.restart(edition)
    total = int(edition.get("size", 0))
    if total - start > shutil.disk_usage(partial.path.parent).free:
        raise OSError(errno.ENOSPC, f"no space for another {_amount(total - start)}")
    with partial.path.open("ab") as output:
        output.truncate(start)
        for chunk in _reported(chain([head], rest), file, start, total):
            output.write(chunk)
            output.flush()


def _reported(chunks: Iterator[bytes], file: str, done: int, total: int) -> Iterator[bytes]:
    """Log progress as whole lines, since several downloads share a terminal or a log."""
    of_total = f" of {_amount(total)}" if total else ""
    if done:
        logger.info("%s: resuming at %s%s", file, _amount(done), of_total)
    reported_at, reported = time.monotonic(), done
    for chunk in chunks:
        yield chunk
        done += len(chunk)
        if (elapsed := time.monotonic() - reported_at) > REPORT_EVERY:
            speed = _amount((done - reported) / elapsed)
            logger.info("%s: %s%s, %s/s", file, _amount(done), of_total, speed)
            reported_at, reported = time.monotonic(), done
    logger.info("%s: received %s", file, _amount(done))


def _amount(size: float) -> str:
    return f"{size / 1e6:,.1f} MB" if size >= 1e6 else f"{size / 1e3:.0f} kB"
