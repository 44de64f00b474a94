"""Moodle: `<Full Name>_<participant>_assignsubmission_file`, as a folder or a file's prefix."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sweeplab.intake.tree import Node
from sweeplab.intake.upload import Attempt, Claim, Upload
from sweeplab.text.notes import note

_NAME = re.compile(
    r"(?P<name>.*?)(_(?P<participant>[0-9]+))?_assignsubmission_[a-z0-9]+(?P<tail>_(?P<file>.*))?"
)


class Name(NamedTuple):
    name: str
    participant: str  # empty for the folder that all who are in no group share
    file: str  # empty for a student's folder
    origin: str  # the folder, also where the download has none


def parse(name: str) -> Name | None:
    found = _NAME.fullmatch(name)
    if not found:
        return None
    owner = "_".join(filter(None, [found["name"], found["participant"]]))
    folder = f"{owner}_assignsubmission_file"
    # Before Moodle 4.1 a folder's name ended in an underscore.
    folder += "_" if found["tail"] == "_" else ""
    return Name(found["name"], found["participant"] or "", found["file"] or "", folder)


def claim(nodes: Sequence[Node]) -> Claim:
    students: dict[str, list[tuple[Name, Node]]] = defaultdict(list)
    rest = []
    for node in nodes:
        if name := parse(node.name):
            students[name.participant or name.name].append((name, node))
        else:
            rest.append(node)
    return Claim([_upload(files) for files in students.values()], rest)


def _upload(files: Sequence[tuple[Name, Node]]) -> Upload:
    first = files[0][0]
    parts = tuple(replace(node, name=name.file) for name, node in files)
    attempt = Attempt(first.origin, parts)
    if not first.participant:
        doubt = note("site.default-group", group=first.name)
        return Upload(first.name, first.name, (attempt,), concerns=(doubt,))
    identifiers = {"moodle_participant": first.participant}
    return Upload(first.participant, first.name, (attempt,), identifiers)
