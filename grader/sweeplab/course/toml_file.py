"""Read a TOML file as editors really save it."""

import re
import sys
from pathlib import Path
from typing import Any

from sweeplab.errors import UserError, needs_fixing
from sweeplab.text.decoding import decode

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

_ADVICE = (
    (r"[“”‘’＝，：［］｛｝＃\u3000\u00a0]", "Retype its quotes, signs and spaces in ASCII."),
    (r"^[^=\"]*[^A-Za-z0-9_\s.\"=-][^=\"]*=", 'Put the key in "quotes".'),
    (r"=\s*\d{4}-\d\d-\d\d[ T]\d\d:\d\d(?!:)", "A time needs its seconds, as in 23:59:00."),
    (r"=\s*\d+[/.-]\d+[/.-]\d+", "Write a real date as year-month-day, as in 2027-03-01."),
    (r"=\s*[\d.]+\s*%", "Write the number without a % sign."),
    (r"=\s*\d+,\d+", "Write a decimal point, not a comma."),
    (r"=\s*(?!true|false)[^\W\d]", 'Put text in "quotes".'),
)


def read_toml(path: Path) -> dict[str, Any]:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise UserError(
            f"Cannot read the course file {path}: {error.strerror}. `sweeplab init` writes one."
        ) from None
    text = re.sub(r"\r+\n?", "\n", decode(data).text).rstrip("\x1a")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise needs_fixing(path, _describe(str(error), text.split("\n"))) from None


def _describe(message: str, lines: list[str]) -> list[str]:
    found = re.search(r"\(at line (\d+)", message)
    if found is None:
        return [f"{message}. Look for a quote or a bracket that is never closed."]
    line = lines[int(found[1]) - 1].strip()
    if message.startswith("Cannot"):
        advice = "This key or [section] appears twice. Keep one."
    else:
        advice = next((text for pattern, text in _ADVICE if re.search(pattern, line)), message)
    shown = "seed = ..." if "seed" in line else line[:100]
    return [f"line {found[1]}: {shown}", advice]
