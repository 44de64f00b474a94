"""The words that the builder itself puts on a page."""

import json
from pathlib import Path

LANGUAGES = ("en", "zh")

_WORDS = json.loads(Path(__file__).with_name("words.json").read_text(encoding="utf-8"))


def word(key: str, language: str, **slots: object) -> str:
    return str(_WORDS[key][language]).format(**slots)


def browser_words(language: str) -> dict[str, str]:
    """Those that the scripts need, with their slots still open."""
    prefix = "js."
    return {
        key.removeprefix(prefix): texts[language]
        for key, texts in _WORDS.items()
        if key.startswith(prefix)
    }
