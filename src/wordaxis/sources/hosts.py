"""Finding out quickly whether a host answers, even on a network that drops every packet."""

import hashlib
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from wordaxis.files import replacing
from wordaxis.sources.locations import Unreachable, host_of

PASSING_FAULTS = frozenset({408, 429, 500, 502, 503, 504})

# In seconds. The first wait outlasts the five that a resolver takes to turn to its second server.
FIRST_PATIENCE = 6.0
LATER_PATIENCE = 1.5
RECHECK_PATIENCE = 1.0
NOTE_LIFETIME = 60.0

_rechecked: dict[str, bool] = {}


def probe(hosts: Iterable[str], patience: float) -> dict[str, int | str]:
    """Ask all hosts at once. Each gives an HTTP status or a problem; a silent one is left out."""
    import requests

    replies: dict[str, int | str] = {}

    def ask(host: str) -> None:
        try:
            replies[host] = requests.head(host, timeout=2 * patience).status_code
        except requests.exceptions.SSLError:
            replies[host] = "could not be reached securely (check REQUESTS_CA_BUNDLE)"
        except requests.RequestException:
            replies[host] = "could not be reached"

    # No timeout covers the look-up of a name, so each request gets a thread that can be abandoned.
    threads = [threading.Thread(target=ask, args=(host,), daemon=True) for host in hosts]
    for thread in threads:
        thread.start()
    deadline = time.monotonic() + patience
    for thread in threads:
        thread.join(max(0.0, deadline - time.monotonic()))
    return dict(replies)


def working_again(hosts: Iterable[str]) -> set[str]:
    """Those of the hosts that answer now. A process asks each once, and keeps to that verdict."""
    hosts = set(hosts)
    if unknown := hosts - _rechecked.keys():
        replies = probe(unknown, RECHECK_PATIENCE)
        for host in unknown:
            reply = replies.get(host)
            _rechecked[host] = isinstance(reply, int) and reply not in PASSING_FAULTS
    return {host for host in hosts if _rechecked[host]}


def require_answer(url: str, *, source: str, cache: Path) -> None:
    """Raise Unreachable unless the host answers.

    Each source is fetched by its own process, so the first to wait in vain leaves a note that
    spares the others. The note lists the sources that it has turned away: one that comes back
    belongs to a new run, and asks the host again.
    """
    if url.startswith("file:"):
        return
    host = host_of(url)
    note = cache / ".silent-hosts" / hashlib.sha256(host.encode()).hexdigest()[:16]
    turned_away = _read_fresh(note)
    if turned_away and source not in turned_away:
        with note.open("a", encoding="utf-8") as file:
            file.write(f"{source}\n")
        raise Unreachable("could not be reached", url)

    likely_offline = any(map(_read_fresh, note.parent.glob("[!.]*")))
    reply = probe([host], LATER_PATIENCE if likely_offline else FIRST_PATIENCE).get(host)
    if reply is None:
        with replacing(note) as draft:
            draft.write_text(f"{source}\n", encoding="utf-8")
        raise Unreachable("could not be reached", url)
    note.unlink(missing_ok=True)
    if isinstance(reply, str):
        raise Unreachable(reply, url)


def _read_fresh(note: Path) -> list[str]:
    with suppress(FileNotFoundError):
        if time.time() - note.stat().st_mtime < NOTE_LIFETIME:
            return note.read_text(encoding="utf-8").splitlines()
    return []
