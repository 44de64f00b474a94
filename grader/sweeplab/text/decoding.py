"""Turn bytes into text, when the file does not say which encoding it has."""

import codecs
import re
from dataclasses import dataclass

import chardet

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# The code pages that are guessed, each with the name that an editor shows.
_LABELS = {
    "gb18030": "GBK",
    "cp950": "Big5",
    "big5hkscs": "Big5",
    "cp932": "Shift JIS",
    "cp949": "EUC-KR",
    "cp1251": "Windows-1251",
    "cp1252": "Windows-1252",
}
# What Windows saves under each of these names has more characters than the standard.
_SUPERSETS = {
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "big5": "cp950",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
}
# They read the same in every code page. chardet would take their English for a sign of
# Windows-1252, and so misread a file with only a few Chinese comments or names.
_ASCII_LINES = re.compile(rb"^[\t\r -~]*\n", re.MULTILINE)


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str  # a codec that also writes the byte-order mark back, if there was one

    @property
    def label(self) -> str:
        return encoding_label(self.encoding)


def decode(data: bytes, code_page: str | None = None) -> Decoded:
    """Never fails: a byte that does not fit becomes U+FFFD.

    `code_page` replaces the guess. A file in Unicode, such as a site's export, is still read so.
    """
    guess = chardet.detect(
        _ASCII_LINES.sub(b"", data),
        max_bytes=len(data) + 1,
        include_encodings=("ascii", *_UNICODE, *_LABELS),
        empty_input_encoding="ascii",
        compat_names=False,
    )["encoding"]
    if guess is None or guess == "ascii":
        guess = code_page or "utf-8"
    encoding = code_page if code_page and guess not in _UNICODE else guess
    return Decoded(data.decode(encoding, errors="replace").lstrip("\ufeff"), encoding)


def code_page_named(name: str) -> str:
    """Raises LookupError unless the name is that of an encoding in which a sheet can be saved."""
    codec = codecs.lookup(name).name
    if codec in _UNICODE:
        return "utf-8"  # the others show what they are
    if "id,\\\n".encode(codec) != b"id,\\\n":
        raise LookupError(name)
    return _SUPERSETS.get(codec, codec)


def encoding_label(encoding: str) -> str:
    """The encoding's name as an editor shows it."""
    return _LABELS.get(encoding) or re.sub("-(sig|le|be)$", "", encoding).upper()


def decodes_as(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True
