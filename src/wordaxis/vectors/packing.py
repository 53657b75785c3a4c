"""The bytes inside a compressed file, within the limits on their size."""

import io
from collections.abc import Callable
from typing import IO, Any

from xopen import xopen

from wordaxis.errors import InputError
from wordaxis.vectors.limits import MAX_LINE_BYTES, check_unpacked_size

# Enough to see a header and the longest first row.
HEAD_BYTES = 2 * MAX_LINE_BYTES


def unpack(packed: IO[bytes], name: str, packed_bytes: Callable[[], int]) -> io.BufferedReader:
    """The content of a plain, gzip, bzip2, xz or zstd file. Its first `peek` gives the head.

    `packed_bytes` tells how much has been taken from the disk so far.
    """
    # xopen would trust a file's suffix over its content, so it gets a file without a name.
    nameless: Any = io.BufferedReader(_Guarded(packed, name, packed_bytes))
    content = xopen(nameless, "rb", threads=0)
    return io.BufferedReader(_Guarded(content, name, packed_bytes), HEAD_BYTES)


def damaged(name: str, error: Exception) -> InputError:
    """The error for an archive that its library cannot read."""
    return InputError(f"{name} is truncated or damaged ({error}). Download or copy it again.")


class _Guarded(io.RawIOBase):
    """Passes bytes on until there are too many, or the decompressor gives up."""

    def __init__(self, file: Any, name: str, packed_bytes: Callable[[], int]) -> None:
        self._file = file
        self._name = name
        self._packed_bytes = packed_bytes
        self._size = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            size: int = self._file.readinto(buffer)
        except (InputError, MemoryError):
            raise
        except Exception as error:  # The decompressors' errors have no other base in common.
            raise damaged(self._name, error) from error
        self._size += size
        check_unpacked_size(self._name, self._size, self._packed_bytes())
        return size
