"""C++ text without what a compiler ignores."""

import re

_LITERAL_OR_COMMENT = re.compile(
    r"""("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|//[^\n]*|/\*.*?(?:\*/|\Z)""", re.DOTALL
)


def bare_code(text: str) -> str:
    """Equal for two files that differ only in layout and comments, as a translated one does."""
    code = _LITERAL_OR_COMMENT.sub(lambda found: found[1] or "", text.removeprefix("\ufeff"))
    return "".join(code.split())
