"""The words that the builder itself puts on a page."""

import json
from pathlib import Path

_WORDS = json.loads(Path(__file__).with_name("words.json").read_text(encoding="utf-8"))


def word(key: str, language: str, **slots: object) -> str:
    return str(_WORDS[key][language]).format(**slots)


def words_under(prefix: str, language: str) -> dict[str, str]:
    """All whose keys begin with `prefix`, by the rest of the key, with their slots still open."""
    return {
        key.removeprefix(prefix): texts[language]
        for key, texts in _WORDS.items()
        if key.startswith(prefix)
    }
