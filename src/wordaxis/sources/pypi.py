"""Finding a release's archive on the user's Python package index."""

import os
from typing import cast

from httpx2 import HTTPError
from packaging.utils import canonicalize_name
from unearth import Link, PackageFinder
from unearth.collector import (
    LinkCollectError,
    fetch_page,
    parse_html_page,
    parse_json_response,
)
from unearth.evaluator import Evaluator
from unearth.fetchers import Fetcher, PyPIClient

from wordaxis.sources.hosts import PASSING_FAULTS
from wordaxis.sources.locations import NotServed, Unreachable
from wordaxis.sources.retry import retry


def index_address() -> str:
    return os.environ.get("PIP_INDEX_URL") or PackageFinder().sources[0]["url"]


def find_archive(project: str, version: str, file: str, sha256: str | None) -> str:
    """The address of the release's archive that has this checksum or this file name."""
    evaluator = Evaluator(project, ignore_compatibility=True, allow_yanked=True)
    for link in retry(lambda: _listed_files(project), project):
        package = evaluator.evaluate_link(link)
        if package is None or package.version != version:
            continue
        if link.filename.lower() == file.lower() or (sha256 and sha256 in _checksums(link)):
            return link.url_without_fragment
    raise NotServed(f"has no file {file} on the package index")


def _checksums(link: Link) -> list[str]:
    return (link.hash_option or {}).get("sha256", [])


def _listed_files(project: str) -> list[Link]:
    # PackageFinder would report a failing index as an empty one.
    index = index_address()
    address = f"{index.rstrip('/')}/{canonicalize_name(project)}/"
    if address.startswith("file:"):
        address += "index.html"
    try:
        with PyPIClient(follow_redirects=True, timeout=30) as client:
            page = fetch_page(cast(Fetcher, client), Link(address))
    except HTTPError as error:
        raise Unreachable("could not be reached", index) from error
    except LinkCollectError as error:
        if any(f"({status})" in str(error) for status in PASSING_FAULTS):
            raise Unreachable("could not be looked up: the index is failing", index) from error
        raise NotServed(f"could not be looked up: {error}") from error
    parse = parse_json_response if "json" in page.content_type else parse_html_page
    return list(parse(page))
