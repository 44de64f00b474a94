"""Read a date and time as course sites and spreadsheets write them."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime, timedelta, timezone

# In English, French, German, Spanish, Portuguese, Italian and Dutch, without accents.
_MONTHS = (
    "january janvier januar enero janeiro gennaio januari",
    "february fevrier februar febrero fevereiro febbraio februari",
    "march mars marz mrz marzo marco maart mrt",
    "april avril abril aprile",
    "may mai mayo maio maggio mei",
    "june juin juni junio junho giugno",
    "july juillet juli julio julho luglio",
    "august aout agosto augustus",
    "september septembre septiembre setembro settembre",
    "october octobre oktober octubre outubro ottobre",
    "november novembre noviembre novembro",
    "december decembre dezember diciembre dezembro dicembre",
)
_YEAR_FIRST = re.compile(r"(?<!\d)(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)(?!\d)")
_YEAR_LAST = re.compile(r"(?<!\d)(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)")
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_CLOCK = re.compile(
    # File names cannot hold a colon, so Brightspace writes 10:22 as 1022.
    r"(?<!\d)(?P<hour>\d\d?)(?: ?[:h.时_-] ?)?(?P<minute>\d\d)(?:[:.-](?P<second>\d\d))?(?!\d)"
    r"(?:[.,]\d+)? ?(?:(?P<half>[ap])\.? ?m\b\.?)?"
    r" ?(?P<utc>z\b|utc|gmt)?(?:(?P<sign>[+-])(?P<hours>\d\d?):?(?P<minutes>\d\d)?)?"
)
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)

Day = tuple[int, int, int]


def parse_time(text: str, day_first: bool | None = None) -> datetime | None:
    """None unless both the day and the time are certain. Naive unless the text gives an offset.

    `day_first` settles dates like 03/04/2026; see `day_comes_first`.
    """
    text = _plain(text)
    if re.fullmatch(r"[45]\d{4}[.,]\d+", text):  # a spreadsheet's date that lost its format
        seconds = round(float(text.replace(",", ".")) * 24 * 60 * 60)
        return _SPREADSHEET_EPOCH + timedelta(seconds=seconds)
    found = _numeric_day(text, day_first) or _worded_day(text)
    clock = _CLOCK.search(found[1]) if found else None
    if not found or not clock:
        return None
    hour = int(clock["hour"])
    if clock["half"] == "p" or re.search("下午|晚上", text):
        hour = hour % 12 + 12
    elif clock["half"] == "a" or re.search("上午|凌晨", text):
        hour %= 12
    try:
        minute, second = int(clock["minute"]), int(clock["second"] or 0)
        return datetime(*found[0], hour, minute, second, tzinfo=_zone(clock))
    except ValueError:
        return None


def day_comes_first(texts: Iterable[str], otherwise: bool | None = None) -> bool | None:
    """The order that dates from one source share, if some day past the 12th gives it away."""
    dates = [date for text in texts if (date := _YEAR_LAST.search(_plain(text)))]
    first = any(int(date[1]) > 12 for date in dates)
    second = any(int(date[3]) > 12 for date in dates)
    return otherwise if first == second else first


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold()
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def _numeric_day(text: str, day_first: bool | None) -> tuple[Day, str] | None:
    if date := _YEAR_FIRST.search(text):
        return (int(date[1]), int(date[2]), int(date[3])), text[date.end() :]
    date = _YEAR_LAST.search(text)
    if not date:
        return None
    first, second, year = int(date[1]), int(date[3]), 2000 + int(date[4][-2:])
    if day_first is None:
        if first != second and max(first, second) <= 12 and date[2] != ".":
            return None
        day_first = second <= 12
    month, day = (second, first) if day_first else (first, second)
    return (year, month, day), text[date.end() :]


def _worded_day(text: str) -> tuple[Day, str] | None:
    year = _YEAR.search(text)
    if not year:
        return None
    before = text[: year.start()]
    days = re.findall(r"\d+", before)
    if len(days) != 1 or len(days[0]) > 2:
        return None
    # From the right, because a weekday comes first and "mar." can be a Tuesday.
    for word in reversed(re.findall("[a-z]{3,}", before)):
        for month, names in enumerate(_MONTHS, 1):
            if any(name.startswith(word) for name in names.split()):
                return (int(year[0]), month, int(days[0])), text[year.end() :]
    return None


def _zone(clock: re.Match[str]) -> timezone | None:
    if not clock["sign"]:
        return timezone.utc if clock["utc"] else None
    offset = timedelta(hours=int(clock["hours"]), minutes=int(clock["minutes"] or 0))
    return timezone(-offset if clock["sign"] == "-" else offset)
