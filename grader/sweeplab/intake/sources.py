"""Turn the bytes of a stage file into the text that is compiled."""

import hashlib
import re
from dataclasses import dataclass

from sweeplab.intake.limits import Unreadable
from sweeplab.submission import SourceFile
from sweeplab.text.decoding import decode
from sweeplab.text.notes import Note, note

_OTHER_FORMATS = (b"%PDF-", b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8")
_COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*|/\*.*?(?:\*/|\Z)|("(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)""", re.DOTALL
)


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
    if decoded.encoding != "utf-8":
        name = path.rpartition("/")[2]
        notes.append(note("intake.encoding", name=name, encoding=decoded.label))
    elif decoded.bom:
        notes.append(note("intake.bom"))
    if "\r" in text:
        notes.append(note("intake.line-ends"))
    text = re.sub(r"\r{1,2}\n|\r", "\n", text)
    return Source(SourceFile(path, text, hashlib.sha256(data).hexdigest()), tuple(notes))


def without_comments(text: str) -> str:
    return _COMMENT_OR_LITERAL.sub(lambda found: found[1] or " ", text)


def essence(text: str) -> str:
    """Equal for two files that differ only in layout or comments, as a translated starter does."""
    return "".join(without_comments(text).split())
