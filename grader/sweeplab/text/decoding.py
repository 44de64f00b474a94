"""Find the encoding of text that was saved without saying which one it has."""

import codecs
import re
from dataclasses import dataclass

import charset_normalizer

# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    ("\ufeff".encode("gb18030"), "gb18030"),
)
_LABELS = {
    "gb18030": "GBK",
    "cp950": "Big5",
    "cp932": "Shift JIS",
    "cp949": "EUC-KR",
    "cp1251": "Windows-1251",
    "cp1252": "Windows-1252",
    "latin-1": "Latin-1",
}
_HIGH_BYTES = re.compile(rb"[\x80-\xff]+")
_ENOUGH_FOR_STATISTICS = 24  # bytes outside ASCII


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str  # a codec that writes no byte-order mark of its own
    bom: bytes = b""

    @property
    def label(self) -> str:
        """The encoding's name as an editor shows it."""
        return _LABELS.get(self.encoding) or re.sub("-[lb]e$", "", self.encoding).upper()


def decode(data: bytes) -> Decoded:
    """Never fails: a byte that fits no encoding becomes U+FFFD."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            text = data[len(mark) :].decode(encoding, errors="replace")
            return Decoded(text.lstrip("\ufeff"), encoding, mark)
    encoding = _unmarked_utf16(data) or _eight_bit_encoding(data)
    return Decoded(data.decode(encoding, errors="replace"), encoding)


def decodes_as(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def _unmarked_utf16(data: bytes) -> str | None:
    # Each ASCII character leaves a zero byte, and always on the same side.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) <= len(data) // 8 or min(even, odd) > max(even, odd) // 4:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _eight_bit_encoding(data: bytes) -> str:
    if _is_utf8(data):
        return "utf-8"
    western = "cp1252" if decodes_as(data, "cp1252") else "latin-1"
    if _has_accents_inside_words(data):
        return western
    chinese = _share_of_everyday_chinese(data)
    if chinese >= 0.75:
        return "gb18030"
    if sum(map(len, _HIGH_BYTES.findall(data))) >= _ENOUGH_FOR_STATISTICS:
        # The statistics are misled by code, so they see only the lines that tell.
        telling = b"\n".join(line for line in data.splitlines() if not line.isascii())
        for guess in charset_normalizer.from_bytes(telling, cp_isolation=list(_LABELS)):
            if guess.encoding in _LABELS and decodes_as(data, guess.encoding):
                return guess.encoding
    return "gb18030" if decodes_as(data, "gb18030") else western


def _is_utf8(data: bytes) -> bool:
    """Also true of UTF-8 with a few stray bytes pasted in."""
    text = data.decode("utf-8", errors="surrogateescape")
    stray = len(re.findall("[\udc80-\udcff]", text))
    if stray:
        return len(re.findall("[^\0-\x7f]", text)) > 3 * stray
    # A few words of GBK can be valid UTF-8 by chance. They then mix the two-byte alphabets.
    by_chance = re.search("[\u0180-\u02ff\u0500-\u07ff][\x80-\u04ff]", text)
    return not (by_chance and max(text) < "\u0800" and decodes_as(data, "gb2312"))


def _has_accents_inside_words(data: bytes) -> bool:
    """Most such text is also valid GBK, whose characters come in longer runs and stand apart."""
    runs = list(_HIGH_BYTES.finditer(data))
    inside = sum(
        data[max(run.start() - 1, 0) : run.start()].isalpha()
        or (len(run[0]) == 1 and not data[run.end() : run.end() + 1].isdigit())
        for run in runs
    )
    return all(len(run[0]) <= 2 for run in runs) and 2 * inside > len(runs)


def _share_of_everyday_chinese(data: bytes) -> float:
    text = data.decode("gb18030", errors="replace")
    wide = "".join(re.findall("[^\0-\x7f]", text))
    if wide.count("\ufffd") > len(wide) // 20:
        return 0.0
    return len(wide.encode("gb2312", errors="ignore")) / (2 * len(wide))
