"""Blackboard: flat, `<Assignment>_<username>_attempt_<time>_<file>`, with a receipt each."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from sweeplab.intake.limits import Unreadable
from sweeplab.intake.tree import CHUNK, File, Node, tidy_name
from sweeplab.intake.upload import Attempt, Claim, Upload
from sweeplab.text.decoding import decode

# "attempt" is translated, so it is known by its place: a word before the time.
_NAME = re.compile(r"(.+?)_([^_\d]{1,40})_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))")
# The receipt's labels are translated, so its lines are known by their shape.
_STUDENT = re.compile(r"[^:：\n]*[:：] *(.*?) *[(（]([^()（）\n]+)[)）]\s*$", re.MULTILINE)
_LISTED_FILE = re.compile(r"^[ \t]+[^:：\n]+[:：] *(.*\S)", re.MULTILINE)


class Name(NamedTuple):
    prefix: str  # the assignment and the username, which can both hold underscores
    time: datetime
    file: str  # empty for the receipt


class Receipt(NamedTuple):
    name: str = ""
    username: str = ""
    files: tuple[tuple[str, str], ...] = ()  # the student's name for each, and the site's


def parse(name: str) -> Name | None:
    found = _NAME.fullmatch(name)
    if not found:
        return None
    try:
        return Name(found[1], datetime.strptime(found[3], "%Y-%m-%d-%H-%M-%S"), found[4] or "")
    except ValueError:
        return None


def claim(nodes: Sequence[Node]) -> Claim:
    students: dict[str, dict[datetime, list[Node]]] = defaultdict(lambda: defaultdict(list))
    receipts: dict[Name, Receipt] = {}
    rest = []
    word = _word_for_attempt(nodes)
    for node in nodes:
        name = parse(node.name)
        if not name or not any(f"_{each}_" in node.name for each in (word, "attempt")):
            rest.append(node)
            continue
        parts = students[name.prefix][name.time]
        if name.file:
            parts.append(replace(node, name=name.file))
        else:
            receipts[name] = _read_receipt(node)
    owners = _owners_of_mangled_names(receipts)
    for node in rest:
        if owner := owners.get(node.name):
            students[owner.prefix][owner.time].append(replace(node, name=owner.file))
    known = {name.prefix: receipt for name, receipt in receipts.items() if receipt.username}
    title = _title(students, known)
    uploads = [
        _upload(prefix, attempts, known.get(prefix, Receipt()), title, word)
        for prefix, attempts in students.items()
    ]
    return Claim(uploads, [node for node in rest if node.name not in owners])


def _word_for_attempt(nodes: Sequence[Node]) -> str:
    """Another word counts only if most names have it: a student's own file can hold a time too."""
    names = [_NAME.fullmatch(node.name) for node in nodes]
    words = Counter(name[2] for name in names if name and "_" in name[1])
    return next((word for word, count in words.items() if 2 * count > len(names)), "attempt")


def _read_receipt(node: Node) -> Receipt:
    try:
        text = decode(node.head(4 * CHUNK)).text if isinstance(node, File) else ""
    except (Unreadable, OSError):
        return Receipt()  # the files' own names still say whose they are
    student = _STUDENT.match(text[:500])
    values = [tidy_name(value) for value in _LISTED_FILE.findall(text)]
    name, username = map(tidy_name, student.groups()) if student else ("", "")
    return Receipt(name, username, tuple(pairwise(values)))


def _owners_of_mangled_names(receipts: Mapping[Name, Receipt]) -> dict[str, Name]:
    """A receipt quotes the student's comment, so a file that two students list is neither's."""
    owners: dict[str, Name] = {}
    listers: dict[str, set[str]] = defaultdict(set)
    for name, receipt in receipts.items():
        for original, stored in receipt.files:
            owners[stored] = name._replace(file=original)
            listers[stored].add(name.prefix)
    return {stored: name for stored, name in owners.items() if len(listers[stored]) == 1}


def _title(prefixes: Collection[str], receipts: Mapping[str, Receipt]) -> str:
    """The assignment's title, with the underscore that follows it."""
    titles = Counter(
        prefix.removesuffix(receipt.username)
        for prefix, receipt in receipts.items()
        if prefix.endswith("_" + receipt.username)
    )
    if titles:
        return titles.most_common(1)[0][0]
    # What the first and the last in order share, all of them share.
    first, last = min(prefixes, default=""), max(prefixes, default="")
    starts = (first[: gap.end()] for gap in re.finditer("_", first))
    return max(filter(last.startswith, starts), key=len, default="")


def _upload(
    prefix: str, parts: Mapping[datetime, Sequence[Node]], receipt: Receipt, title: str, word: str
) -> Upload:
    username = receipt.username or prefix.removeprefix(title) or prefix
    attempts = tuple(
        Attempt(f"{prefix}_{word}_{time:%Y-%m-%d-%H-%M-%S}", tuple(parts[time]), time)
        for time in sorted(parts)
    )
    return Upload(username, receipt.name or username, attempts, {"username": username})
