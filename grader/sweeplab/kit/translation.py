"""The comments that students read in headers and starters, in Chinese.

A translation file holds paragraphs in pairs: a comment exactly as it stands in the code, then
the same in Chinese. `coach rules` reads these files too.
"""

import re
from pathlib import Path

from sweeplab.errors import UserError
from sweeplab.kit.contents import SHARED_MESSAGES, Kit
from sweeplab.kit.stage import Stage

FILE_NAME = "comments.zh.txt"


def translation_file(kit: Kit, stage: Stage | None) -> Path:
    """The stage's, or with no stage the library's."""
    return (stage.checks if stage else kit.root / SHARED_MESSAGES) / FILE_NAME


def read_translations(path: Path) -> dict[str, str]:
    """Chinese by English. A stage in one language has no such file."""
    if not path.is_file():
        return {}
    try:
        paragraphs = re.findall(r"(?:^.*\S.*\n)+", path.read_text("utf-8-sig") + "\n", re.MULTILINE)
        return dict(zip(paragraphs[::2], paragraphs[1::2], strict=True))
    except ValueError as error:
        raise UserError(
            f"{path} must be saved as UTF-8, and hold each comment followed by its translation, "
            "with a blank line after both."
        ) from error


def in_chinese(code: str, translations: dict[str, str]) -> str:
    # The longest first, since a short comment may also be a line of a long one.
    for english in sorted(translations, key=len, reverse=True):
        code = code.replace(english, translations[english])
    return code
