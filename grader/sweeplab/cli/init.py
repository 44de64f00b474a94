"""`sweeplab init`."""

import os
import secrets
from pathlib import Path
from typing import Annotated
from zoneinfo import available_timezones

from typer import Argument, Option

from sweeplab.cli.console import say, typed
from sweeplab.cli.options import LanguageName
from sweeplab.course.template import CLASSIC_STAGES, CLASSIC_TOTAL, new_course_text
from sweeplab.errors import UserError
from sweeplab.kit import load_kit
from sweeplab.text.suggestions import suggest

DEFAULT_FILE = Path("course.toml")


def init(
    file: Annotated[Path, Argument(metavar="[FILE]", help="Where to write it.")] = DEFAULT_FILE,
    language: Annotated[LanguageName, Option(help="Of feedback and pages.")] = LanguageName.en,
    timezone: Annotated[
        str | None, Option(metavar="ZONE", help="Such as Asia/Shanghai. Default: this machine's.")
    ] = None,
) -> None:
    """Write a commented course file with a fresh secret seed."""
    zones = available_timezones()
    if timezone is not None and timezone not in zones:
        hint = suggest(timezone, zones) or " Give a name such as Asia/Shanghai."
        raise UserError(f'"{timezone}" is not a time zone.{hint}')
    zone = timezone or _local_zone(zones)
    if file.is_dir():
        file /= DEFAULT_FILE
    kit = load_kit(course_file=file)
    _create(file, new_course_text(kit, typed(file), language.value, zone, secrets.token_hex(16)))
    say(f"Wrote {file}: stages {CLASSIC_STAGES} for {CLASSIC_TOTAL} points, time zone {zone}.")
    say("It holds the secret seed, so do not give it to students. Set the due date in it, then:\n")
    say(f"  sweeplab handout --course {typed(file)} --out minesweeper.zip")
    say(f"  sweeplab grade DOWNLOAD --course {typed(file)} --out results")


def _local_zone(zones: set[str]) -> str:
    linked = str(Path("/etc/localtime").resolve()).rpartition("zoneinfo/")[2]
    return next((name for name in (os.environ.get("TZ", ""), linked) if name in zones), "UTC")


def _create(file: Path, text: str) -> None:
    try:
        descriptor = os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    except FileExistsError:
        raise UserError(
            f"{file} already exists, and its seed would be lost. Edit it, or give another name."
        ) from None
    except OSError as error:
        raise UserError(f"Cannot write {file}: {error.strerror}. Give another path.") from None
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as stream:
            stream.write(text)
    except OSError:
        file.unlink()
        raise
