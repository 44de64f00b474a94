"""Name each student's page, safely on any file system."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

PAGES_FOLDER = "students"
LONGEST_NAME = 50  # characters, of up to four bytes each

_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def page_paths(ids: Sequence[str]) -> dict[str, str]:
    """A page for each id, distinct even where the file system ignores letter case."""
    stems = {id_: _stem(id_) for id_ in ids}
    uses = Counter(map(_folded, stems.values()))
    return {
        id_: f"{PAGES_FOLDER}/{stem if uses[_folded(stem)] == 1 else _marked(stem, id_)}.html"
        for id_, stem in stems.items()
    }


def _stem(id_: str) -> str:
    stem = re.sub(r"[^\w@.-]+", "_", id_)[:LONGEST_NAME].strip(".-")
    if not stem or _WINDOWS_DEVICE.fullmatch(stem):
        return f"_{stem}"
    return stem


def _folded(stem: str) -> str:
    return unicodedata.normalize("NFC", stem).casefold()


def _marked(stem: str, id_: str) -> str:
    # No stem holds a ~, so a marked name cannot meet an unmarked one.
    return f"{stem}~{hashlib.sha256(id_.encode(errors='surrogatepass')).hexdigest()[:10]}"
