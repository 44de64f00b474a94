"""Open an archive as a tree. No path from inside it is ever created on disk."""

import errno
import re
import stat
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from tempfile import TemporaryFile
from typing import IO

from sweeplab.intake.limits import Budget, Unreadable
from sweeplab.intake.solid_archives import Packing, list_solid_archive
from sweeplab.intake.tree import CHUNK, File, Folder, Listing, decode_name
from sweeplab.text.decoding import decodes_as

_SUFFIX = re.compile(r"(\.(zip|7z|rar|tar(\.(gz|bz2|xz|zst))?|tgz|tbz2?|txz))+$", re.IGNORECASE)
_ZIP = Packing("zip", "none")
_SIGNATURES = {
    b"PK\x03\x04": _ZIP,
    b"7z\xbc\xaf\x27\x1c": Packing("7zip", "none"),
    b"Rar!\x1a\x07\x00": Packing("rar", "none"),
    b"Rar!\x1a\x07\x01": Packing("rar5", "none"),
    b"\x1f\x8b": Packing("tar", "gzip"),
    b"BZh": Packing("tar", "bzip2"),
    b"\xfd7zXZ\x00": Packing("tar", "xz"),
    b"\x28\xb5\x2f\xfd": Packing("tar", "zstd"),
}
SIGNATURE_BYTES = 512
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800  # a zip entry's flags
_INDEX_BYTES_PER_ENTRY = 256


def has_archive_suffix(name: str) -> bool:
    return _SUFFIX.search(name) is not None


def without_archive_suffix(name: str) -> str:
    return _SUFFIX.sub("", name) or name


def packing_of(head: bytes) -> Packing | None:
    """Told by content, because students rename a .rar to .zip when a site demands one."""
    if head[257:262] == b"ustar":
        return Packing("tar", "none")
    return next((kind for start, kind in _SIGNATURES.items() if head.startswith(start)), None)


@contextmanager
def open_archive(
    file: File, budget: Budget, needed: Callable[[str, int], bool] = lambda path, size: True
) -> Iterator[Folder]:
    """Only files that are `needed`, by path and size, are sure to be readable afterwards."""
    with ExitStack() as stack:
        stream = stack.enter_context(_seekable(file))
        packing = packing_of(stream.read(SIGNATURE_BYTES)) or _ZIP
        listing = Listing(budget)
        archive = _open_zip(stream, budget) if packing == _ZIP else None
        if archive:
            _list_zip(stack.enter_context(archive), listing)
        else:
            spool = stack.enter_context(TemporaryFile())
            list_solid_archive(stream, packing, listing, spool, needed)
        yield Folder(file.name, listing.children)


@contextmanager
def _seekable(file: File) -> Iterator[IO[bytes]]:
    if file.on_disk:
        with file.on_disk.open("rb") as stream:
            yield stream
        return
    with TemporaryFile() as copy:
        copy.writelines(file.chunks())
        copy.seek(0)
        yield copy


@contextmanager
def _zip_errors() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError) as error:
        raise Unreadable("intake.damaged") from error
    except (NotImplementedError, OverflowError) as error:
        raise Unreadable("intake.damaged") from error
    except OSError as error:
        if error.errno != errno.EINVAL:  # a seek to an offset that makes no sense
            raise
        raise Unreadable("intake.damaged") from error


def _open_zip(stream: IO[bytes], budget: Budget) -> zipfile.ZipFile | None:
    """None for a zip that is better left to libarchive."""
    # zipfile loads the whole index at once, so its size is checked first.
    entries = _index_size(stream) // _INDEX_BYTES_PER_ENTRY
    if entries > budget.limits.entries:
        budget.spend(entries=entries)
    with _zip_errors():
        archive = zipfile.ZipFile(stream)
    if any(entry.flag_bits & _ENCRYPTED for entry in archive.infolist()):
        raise Unreadable("intake.encrypted")
    # With other methods zipfile puts no bound on what one read unpacks.
    methods = {entry.compress_type for entry in archive.infolist()}
    return archive if methods <= {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED} else None


def _index_size(stream: IO[bytes]) -> int:
    end = stream.seek(0, 2)
    stream.seek(max(0, end - 2 * CHUNK))
    tail = stream.read()
    record = tail.rfind(b"PK\x05\x06")
    if record < 0:
        return 0
    if record >= 76 and tail.startswith(b"PK\x06\x06", record - 76):
        size = tail[record - 36 : record - 28]
    else:
        size = tail[record + 12 : record + 16]
    return min(end, int.from_bytes(size, "little"))


def _list_zip(archive: zipfile.ZipFile, listing: Listing) -> None:
    # zipfile reads a name that has no UTF-8 flag as code page 437, which loses no byte.
    raw_names = {
        entry: entry.orig_filename.encode("cp437")
        for entry in archive.infolist()
        if not entry.flag_bits & _UTF8_NAME
    }
    among_gbk = not all(decodes_as(raw, "utf-8") for raw in raw_names.values())
    for entry in archive.infolist():
        raw = raw_names.get(entry)
        path = entry.orig_filename if raw is None else decode_name(raw, among_gbk)
        if path.endswith(("/", "\\")):
            listing.add_folder(path)
        elif stat.S_ISLNK(entry.external_attr >> 16):
            listing.add_file(path, 0, None)
        else:
            listing.add_file(path, entry.file_size, partial(_read_zip_entry, archive, entry))


def _read_zip_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Iterator[bytes]:
    with _zip_errors(), archive.open(entry) as stream:
        yield from iter(partial(stream.read, CHUNK), b"")
