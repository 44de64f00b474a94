"""What the cells that name a student mean, however they were typed or saved."""

import re
import unicodedata
from collections.abc import Mapping

from sweeplab.errors import UserError
from sweeplab.tables import Table

_NO_VALUE = re.compile(r"[\W_]*|#?N/A|n/a|NULL|null|None|NaN|nan|无")
# Not the two joiners, which some scripts need to spell a name.
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
FOOTER = re.compile(
    r"(grand )?(total|sum|count|average|mean|points possible)\b[\W\d]*(students?)?"
    r"|(合计|总计|小计|平均|人数|总人数|共 ?\d|备注|制表).*|.*[:：].*|#.*",
    re.IGNORECASE,
)


def plain_text(cell: str) -> str:
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", " ".join(cell.split()))).strip()
    return "" if _NO_VALUE.fullmatch(text) else text


def identifier(key: str, text: str, table: Table, row: int) -> str:
    if key == "submission_id":
        return text
    text = unicodedata.normalize("NFKC", text)
    if key == "moodle_participant":
        return text[len(text.rstrip("0123456789")) :]
    # The ways in which sites and people keep a spreadsheet from taking an id for a number.
    text = re.sub(r"""^="(.*)"$|^['#](?! )""", r"\1", text)
    if re.fullmatch(r"\d[.,]\d+[eE]\+\d+", text):
        raise UserError(
            f"{table.path}, row {row + 1}: a spreadsheet has rounded the id to {text}. "
            "Export the list again, and keep that column as text."
        )
    if re.fullmatch(r"\d{1,3}([,.' ]\d{3})+", text):
        return re.sub(r"\D", "", text)
    return re.sub(r"^(\d+)[.,]00?$", r"\1", text)


def names_in(cells: Mapping[str, str]) -> list[str]:
    """The name to show, then the other ways in which a site may write it."""
    whole, first, last = (cells.get(role, "") for role in ("name", "first_name", "last_name"))
    if whole and bool(first) != bool(last) and (first or last) not in whole:
        first, last, whole = first or whole, last or whole, ""  # Name and Surname
    if whole.count(",") == 1 and not (first and last):
        last, first = map(str.strip, whole.split(","))
    orders = [f"{first} {last}".strip(), f"{last} {first}".strip()]
    if re.fullmatch("[\u3400-\u9fff]+", last + first):
        orders = [last + first, first + last]
    return list(dict.fromkeys(filter(None, [whole, *orders]))) or [""]


def fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().strip()


def name_key(name: str) -> str:
    """Sites drop blanks and punctuation from the names in their file names."""
    return re.sub(r"[\s!-/:-@\[-`{-~·・‘’‐–\u200c\u200d]", "", fold(name))
