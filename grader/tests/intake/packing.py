"""Write archives in memory, as students' tools write them. Files are given as {path: bytes}."""

import io
import struct
import tarfile
import zipfile
import zlib

import libarchive


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return data.getvalue()


def legacy_zipped(files, encoding="gbk"):
    """Names without the UTF-8 flag. zipfile cannot write those, so placeholders are replaced."""
    names = {
        f"@{index}@".ljust(len(path.encode(encoding)), "@"): path
        for index, path in enumerate(files)
    }
    data = zipped({placeholder: files[path] for placeholder, path in names.items()})
    for placeholder, path in names.items():
        data = data.replace(placeholder.encode(), path.encode(encoding))
    return data


def tarred(files, compression="gz", links=()):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=f"w:{compression}") as archive:
        for path, content in files.items():
            entry = tarfile.TarInfo(path)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
        for path, kind, target in links:
            entry = tarfile.TarInfo(path)
            entry.type, entry.linkname = kind, target
            archive.addfile(entry)
    return data.getvalue()


def seven_zipped(files):
    data = io.BytesIO()
    with libarchive.custom_writer(data.write, "7zip", options="compression-level=1") as archive:
        for path, content in files.items():
            archive.add_file_from_memory(path, len(content), content)
    return data.getvalue()


def rarred(files, encrypted=False):
    """RAR 5 without compression, which no free tool writes. `encrypted` marks its headers so."""
    data = b"Rar!\x1a\x07\x01\x00"
    if encrypted:
        return data + _rar_block(_numbers(4, 0, 0, 0, 15) + bytes(16)) + bytes(range(64))
    data += _rar_block(_numbers(1, 0, 0))
    for path, content in files.items():
        name, size = path.encode(), len(content)
        header = _numbers(2, 2, size, 4, size, 0o100644) + struct.pack("<I", zlib.crc32(content))
        data += _rar_block(header + _numbers(0, 1, len(name)) + name) + content
    return data + _rar_block(_numbers(5, 0, 0))


def _rar_block(header):
    sized = _numbers(len(header)) + header
    return struct.pack("<I", zlib.crc32(sized)) + sized


def _numbers(*numbers):
    data = bytearray()
    for number in numbers:
        while number > 0x7F:
            data.append(number & 0x7F | 0x80)
            number >>= 7
        data.append(number)
    return bytes(data)


def write_tree(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return folder


def under(folder, files):
    return {f"{folder}/{path}": content for path, content in files.items()}
