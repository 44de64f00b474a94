"""Links between Markdown files become links between the site's pages."""

import posixpath
import re
from collections.abc import Mapping

from sweeplab_chapter.markdown import FENCED_CODE

_LINK = re.compile(r"(?<!!)\[((?:`[^`\n]*`|[^\[\]`])+)\]\(([^()\s#:]+)(#[^()\s]*)?\)")
_CODE = re.compile(rf"{FENCED_CODE}|`[^`\n]+`", re.MULTILINE)


def relink(text: str, source: str, places: Mapping[str, str]) -> str:
    """`places` gives each page's address in the site, by its path under docs/.

    A link to anything else, such as a stage that a handout leaves out, becomes plain text.
    """
    code = [match.span() for match in _CODE.finditer(text)]

    def rewrite(match: re.Match[str]) -> str:
        if any(start <= match.start() < end for start, end in code):
            return match[0]
        target = posixpath.normpath(posixpath.join(posixpath.dirname(source), match[2]))
        if target not in places:
            return match[1]
        address = posixpath.relpath(places[target], posixpath.dirname(places[source]))
        return f"[{match[1]}]({address}{match[3] or ''})"

    return _LINK.sub(rewrite, text)
