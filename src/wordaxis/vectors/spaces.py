"""Words with spaces, in formats where a space ends the word.

Text can hold them, because a row's values can be counted from its end. Binary cannot, so there a
space is written as a stand-in, as it is in the rare text row that would be ambiguous.
"""

from statistics import median_low

from wordaxis.vectors.formats import NUMBER

# An open box and an invisible word joiner: it reads as a space, and no vocabulary has the pair.
STAND_IN = "\u2423\u2060"
_STAND_IN_BYTES = STAND_IN.encode()


def decode_words(words: list[bytes]) -> list[str]:
    """The words of a file, with their spaces back and broken UTF-8 marked for Stream to drop."""
    joined = b"\n".join(words).replace(_STAND_IN_BYTES, b" ")
    return joined.decode(errors="surrogateescape").split("\n") if words else []


def ends_in_value(word: bytes, values: list[bytes]) -> bool:
    """Whether the word's last part is more likely one value too many.

    `route 66` and `web 2.0` are words if the row's values are written to more decimals.
    """
    parts = word.rsplit(None, 1)
    if len(parts) < 2 or not NUMBER.fullmatch(last := parts[1]) or last.isalpha():
        return False
    typical = median_low(map(decimals, values))
    return last.startswith((b"-", b"0.")) or decimals(last) >= min(typical, 3)


def decimals(number: bytes) -> int:
    """How many characters follow the decimal point."""
    return len(number.partition(b".")[2])
