"""Read 7z, rar and tar through libarchive.

These can only be read from start to end, so the files that may be needed later are copied, one
after another, into a single nameless temporary file.
"""

import locale
import logging
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import IO, Any, NamedTuple

from sweeplab.intake.limits import Unreadable
from sweeplab.intake.tree import CHUNK, Listing, decode_name

# Without a handler its warnings, which quote students' file names, reach the terminal.
logging.getLogger("libarchive").addHandler(logging.NullHandler())


class Packing(NamedTuple):
    """In libarchive's words.

    Left to choose, it would take a rar that ends in a stored zip for that zip, and would start
    outside programs for some filters.
    """

    format: str
    filter: str


def list_solid_archive(
    stream: IO[bytes],
    packing: Packing,
    listing: Listing,
    spool: IO[bytes],
    needed: Callable[[str, int], bool],
) -> None:
    libarchive = _load_libarchive()
    os.lseek(stream.fileno(), 0, os.SEEK_SET)
    is_rar = packing.format.startswith("rar")
    empty = True
    try:
        with _utf8_locale(), libarchive.fd_reader(stream.fileno(), *packing) as archive:
            for entry in archive:
                _add(entry, listing, spool, needed)
                empty = False
    except libarchive.ArchiveError as error:
        raise Unreadable(_cause(str(error.msg), is_rar)) from error
    except Unreadable as error:
        raise Unreadable(_cause("", is_rar)) from error
    if empty and is_rar:
        raise Unreadable(_cause("", is_rar))


def _cause(message: str, is_rar: bool) -> str:
    if re.search("crypt|passphrase", message, re.IGNORECASE):
        return "intake.encrypted"
    if "solid" in message:
        return "intake.solid-rar"
    # Older versions of libarchive take an encrypted RAR 5 for a damaged one.
    return "intake.damaged-rar" if is_rar else "intake.damaged"


def _load_libarchive() -> Any:
    """Loaded late, so that folders and zips can be graded on a machine without it."""
    try:
        import libarchive  # type: ignore[import-untyped]
    except (OSError, AttributeError, TypeError) as error:
        raise OSError("libarchive is not installed (Debian, Ubuntu: libarchive-dev)") from error
    return libarchive


@contextmanager
def _utf8_locale() -> Iterator[None]:
    """libarchive drops a name that the locale cannot spell."""
    before = locale.setlocale(locale.LC_CTYPE)
    with suppress(locale.Error):
        locale.setlocale(locale.LC_CTYPE, "C.UTF-8")
    try:
        yield
    finally:
        locale.setlocale(locale.LC_CTYPE, before)


def _add(
    entry: Any, listing: Listing, spool: IO[bytes], needed: Callable[[str, int], bool]
) -> None:
    name = entry.pathname or "\ufffd"
    path = decode_name(name) if isinstance(name, bytes) else name
    size = max(entry.size or 0, 0)
    start = spool.tell()
    if entry.isdir:
        listing.add_folder(path)
    elif entry.islnk or not entry.isreg:
        listing.add_file(path, size, None)
    elif not needed(path, size):
        listing.add_file(path, size, lambda: iter(()))
    else:
        listing.add_file(path, size, partial(_read_spool, spool, start, size))
        for block in entry.get_blocks(CHUNK):
            spool.write(block)
            if spool.tell() - start > size:
                break
        if spool.tell() - start != size:
            raise Unreadable("intake.damaged")


def _read_spool(spool: IO[bytes], start: int, size: int) -> Iterator[bytes]:
    for offset in range(start, start + size, CHUNK):
        spool.seek(offset)
        yield spool.read(min(CHUNK, start + size - offset))
