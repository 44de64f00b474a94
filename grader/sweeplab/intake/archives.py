"""Open an archive as a tree. No path from inside it is ever created on disk."""

import errno
import re
import stat
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from functools import partial
from tempfile import TemporaryFile
from typing import IO

from sweeplab.intake import checksums
from sweeplab.intake.limits import Budget, Limits, Unreadable
from sweeplab.intake.tree import CHUNK, File, Folder, Listing, decode_name
from sweeplab.intake.unpacker import Packing, Unpacker
from sweeplab.text.decoding import decodes_as

_READ = r"zip|7z|rar|tar(\.(gz|bz2|xz|zst))?|tgz|tbz2?|txz"
# Known as archives all the same, so that the work in them is never taken for none.
_NOT_READ = r"zipx|cab|lzh|lha|arj|ace|alz|kz|iso|dmg|sitx?|xar|tar\.(lz|lz4|lzma|z)|(zip|7z)\.001"
_SUFFIX = re.compile(rf"(\.({_READ}|{_NOT_READ}))+$", re.IGNORECASE)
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
_ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError)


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
    file: File,
    budget: Budget,
    unpacker: Unpacker,
    needed: Callable[[str, int], bool] = lambda path, size: True,
) -> Iterator[Folder]:
    """Only files that are `needed`, by path and size, are sure to be readable afterwards."""
    with ExitStack() as stack:
        stream = stack.enter_context(seekable(file))
        head = stream.read(SIGNATURE_BYTES)
        packing = packing_of(head) or _ZIP
        listing = Listing(budget)
        archive = _open_zip(stream, head, budget) if packing == _ZIP else None
        if archive:
            _list_zip(stack.enter_context(archive), listing)
        else:
            spool = stack.enter_context(TemporaryFile())
            # The sandbox gets a copy, so that nothing in there can write to the download.
            with _copy_of(file) if file.on_disk else nullcontext(stream) as copy:
                _list_other(copy, packing, listing, spool, needed, unpacker, budget.limits)
        yield Folder(file.name, listing.children)


def _list_other(
    stream: IO[bytes],
    packing: Packing,
    listing: Listing,
    spool: IO[bytes],
    needed: Callable[[str, int], bool],
    unpacker: Unpacker,
    limits: Limits,
) -> None:
    read_checksums = {"rar": checksums.of_rar4, "rar5": checksums.of_rar5}.get(packing.format)
    known = read_checksums(stream, limits) if read_checksums else None
    if packing.filter == "gzip":
        checksums.check_gzip(stream, limits)
    with unpacker.reading(stream, packing, limits) as reader:
        files = reader.list_entries(listing, spool, needed)
    if known is not None:
        checksums.check_files(files, known)


def seekable(file: File) -> AbstractContextManager[IO[bytes]]:
    return file.on_disk.open("rb") if file.on_disk else _copy_of(file)


@contextmanager
def _copy_of(file: File) -> Iterator[IO[bytes]]:
    with TemporaryFile() as copy:
        copy.writelines(file.chunks())
        copy.seek(0)
        yield copy


@contextmanager
def _zip_errors(key: str) -> Iterator[None]:
    try:
        yield
    except NotImplementedError as error:
        raise Unreadable("intake.unreadable") from error
    except _ZIP_DAMAGE as error:
        raise Unreadable(key) from error
    except OSError as error:
        if error.errno != errno.EINVAL:  # a seek to an offset that makes no sense
            raise
        raise Unreadable(key) from error


def _open_zip(stream: IO[bytes], head: bytes, budget: Budget) -> zipfile.ZipFile | None:
    """None for a zip that is better left to libarchive."""
    # zipfile loads the whole index at once, so its size is checked first.
    index_size = _index_size(stream)
    entries = (index_size or 0) // _INDEX_BYTES_PER_ENTRY
    if entries > budget.limits.entries:
        budget.spend(entries=entries)
    # A zip without its index was cut short. Whatever else zipfile refuses may yet be valid.
    is_cut = b"PK".startswith(head[:2]) and index_size is None
    with _zip_errors("intake.damaged" if is_cut else "intake.unreadable"):
        archive = zipfile.ZipFile(stream)
    if any(entry.flag_bits & _ENCRYPTED for entry in archive.infolist()):
        raise Unreadable("intake.encrypted")
    # With other methods zipfile puts no bound on what one read unpacks.
    methods = {entry.compress_type for entry in archive.infolist()}
    return archive if methods <= {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED} else None


def _index_size(stream: IO[bytes]) -> int | None:
    end = stream.seek(0, 2)
    stream.seek(max(0, end - 2 * CHUNK))
    tail = stream.read()
    record = tail.rfind(b"PK\x05\x06")
    if record < 0:
        return None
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
    with _zip_errors("intake.unreadable"):
        stream = archive.open(entry)
    with stream, _zip_errors("intake.damaged"):
        yield from iter(partial(stream.read, CHUNK), b"")
