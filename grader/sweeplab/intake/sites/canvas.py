"""Canvas: one flat folder of `<name>[_LATE]_<user id>_<attachment id>_<file>`."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sweeplab.intake.tree import Node, Skipped
from sweeplab.intake.upload import Attempt, Claim, Upload

_FILE = r"_(?:(?P<attachment>[0-9]{1,20})_(?P<file>.+)|(?P<page>(?:text|link)\.html))"
_LATE = "(?P<late>LATE_|late_)?"
_ANONYMOUS = re.compile(rf"{_LATE}(?P<name>anon)_(?P<user>[A-Za-z0-9]{{5}}){_FILE}")
_NAMED = re.compile(rf"(?P<name>[^ ]*?)_{_LATE}(?P<user>[0-9]+){_FILE}")


class Name(NamedTuple):
    name: str
    user: str
    late: bool
    attachment: int
    file: str


def parse(name: str) -> Name | None:
    found = _ANONYMOUS.fullmatch(name) or _NAMED.fullmatch(name)
    if not found:
        return None
    attachment, file = int(found["attachment"] or 0), found["file"] or found["page"]
    return Name(found["name"], found["user"], bool(found["late"]), attachment, file)


def claim(nodes: Sequence[Node]) -> Claim:
    students: dict[str, list[tuple[Name, Node]]] = defaultdict(list)
    rest: list[Node] = []
    for node in nodes:
        if not isinstance(node, Skipped) and (name := parse(node.name)):
            students[name.user].append((name, node))
        else:
            rest.append(node)
    uploads = []
    for files in students.values():
        if len({name.name for name, _ in files}) == 1:
            uploads.append(_upload(sorted(files, key=lambda file: file[0].attachment)))
        else:  # no user has two names: these are dates, as in alice_2026_10_01.zip
            rest += [node for _, node in files]
    return Claim(uploads, rest)


def _upload(files: Sequence[tuple[Name, Node]]) -> Upload:
    newest, node = files[-1]
    parts = tuple(replace(node, name=name.file) for name, node in files)
    attempt = Attempt(node.name, parts, newest_last=True)
    key = "anonymous_id" if newest.name == "anon" else "canvas_id"
    name = newest.user if newest.name in ("anon", "") else newest.name
    return Upload(newest.user, name, (attempt,), {key: newest.user}, newest.late)
