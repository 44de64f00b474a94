"""Turn the bytes of a stage file into the text that is compiled."""

import hashlib
import re
from dataclasses import dataclass

from sweeplab.intake.limits import Unreadable
from sweeplab.submission import SourceFile
from sweeplab.text.decoding import decode
from sweeplab.text.notes import Note, note

_OTHER_FORMATS = (b"%PDF-", b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8")
_ONE_BYTE_CODE_PAGES = ("cp1251", "cp1252")
_AFTER_A_FOREIGN_BYTE = r"(?<=[^\0-\x7f])\\"


@dataclass(frozen=True)
class Source:
    file: SourceFile
    notes: tuple[Note, ...]


def read_source(path: str, data: bytes) -> Source:
    decoded = decode(data)
    # Some editors and failed copies leave padding or an end-of-file mark behind.
    text = decoded.text.rstrip("\0\x1a")
    if data.startswith(_OTHER_FORMATS) or "\0" in text or (data and not data.strip(b"\0")):
        raise Unreadable("intake.not-text")
    notes = []
    if decoded.encoding == "utf-8-sig":
        notes.append(note("intake.bom"))
    elif decoded.encoding != "utf-8":
        name = path.rpartition("/")[2]
        notes.append(note("intake.encoding", name=name, encoding=decoded.label))
    if "\r" in text:
        notes.append(note("intake.line-ends"))
    text = re.sub(r"\r{1,2}\n|\r", "\n", text)
    if decoded.encoding in _ONE_BYTE_CODE_PAGES:
        text = "\n".join(map(_without_false_backslashes, text.split("\n")))
    file = SourceFile(path, text, hashlib.sha256(data).hexdigest(), encoding=decoded.encoding)
    return Source(file, tuple(notes))


def _without_false_backslashes(line: str) -> str:
    """A character of GBK, Big5 or Shift JIS can end in the byte of a backslash.

    A file with only a few such characters may be taken for Western text. That backslash would
    then join the next line to a comment, or keep a string from ending.
    """
    line = re.sub(_AFTER_A_FOREIGN_BYTE + r"""(?![abefnrtvx0-7"'\\])""", "?", line)
    if re.sub(r"\\.|'\"'", "", line).count('"') % 2:
        line = re.sub(_AFTER_A_FOREIGN_BYTE + '(?=")', "?", line)
    return line
