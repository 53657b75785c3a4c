"""How large an embedding may be. Each limit is well above any published file."""

from wordaxis.errors import InputError

MAX_DIMENSIONS = 20_000
MAX_ROWS = 20_000_000
MAX_LINE_BYTES = 2**20
MAX_USELESS_ROWS = 1_000_000
MAX_UNPACKED_BYTES = 100 * 10**9
# Vectors unpack to about three times their packed size. A small file may exceed any ratio.
MAX_EXPANSION = 500
SMALL_FILE_BYTES = 2**25


def check_shape(place: str, rows: int, dimensions: int) -> None:
    """Refuse a shape, claimed or counted, before any memory is spent on it."""
    if rows > MAX_ROWS:
        raise InputError(
            f"{place}: {rows:,} rows is over the limit of {MAX_ROWS:,}. "
            "If the number is right, keep only the most frequent words."
        )
    if not 1 <= dimensions <= MAX_DIMENSIONS:
        raise InputError(
            f"{place}: {dimensions:,} dimensions is outside the limit of 1 to {MAX_DIMENSIONS:,}. "
            "Check that this is an embedding, with one row a word."
        )


def check_useless_rows(place: str, useless: int, useful: int) -> None:
    """Refuse a flood of blank or skipped rows, which would take minutes to reach other limits."""
    if useless > MAX_USELESS_ROWS + useful:
        raise InputError(
            f"{place}: blank, repeated or broken rows outnumber the others by over the limit of "
            f"{MAX_USELESS_ROWS:,}. Check that this is an embedding, or remove them."
        )


def check_unpacked_size(place: str, unpacked: int, packed: int) -> None:
    """Refuse content that is too large, or too large for the bytes that it came from."""
    if unpacked > MAX_UNPACKED_BYTES:
        raise InputError(
            f"{place}: the content is over the limit of {MAX_UNPACKED_BYTES // 10**9} GB. "
            "Keep only the most frequent words."
        )
    if unpacked > max(SMALL_FILE_BYTES, MAX_EXPANSION * packed):
        raise InputError(
            f"{place}: it unpacks to over the limit of {MAX_EXPANSION} times its size, which "
            "word vectors never do. If you trust the file, unpack it yourself."
        )
