"""A Gradescope export: `submission_<id>/` folders, and a YAML file that says whose they are."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import yaml

from sweeplab.intake.tree import File, Folder, Node, tidy_name
from sweeplab.intake.upload import Attempt, Claim, Upload, as_part
from sweeplab.text.notes import note
from sweeplab.text.times import parse_time

_METADATA = "submission_metadata.yml"
_FOLDER = re.compile(r"submission_\d+")
_KEY = re.compile(r"  (:\w+):")

Fields = Mapping[str, str]  # the YAML text under each key


def claim(nodes: Sequence[Node]) -> Claim:
    metadata = next((n for n in nodes if isinstance(n, File) and n.name == _METADATA), None)
    if not metadata:
        return Claim([], nodes)
    records = _read_records(metadata)
    students: dict[str, list[Upload]] = defaultdict(list)
    rest = []
    for node in nodes:
        if isinstance(node, Folder) and _FOLDER.fullmatch(node.name):
            for upload in _uploads(node.name, (as_part(node),), records.pop(node.name, {})):
                students[upload.identifiers.get("email") or upload.id].append(upload)
        elif node is not metadata:
            rest.append(node)
    for folder, fields in records.items():  # a submission without files has no folder
        for upload in _uploads(folder, (), fields):
            students[upload.identifiers.get("email") or upload.id].append(upload)
    return Claim([_merged(uploads) for uploads in students.values()], rest)


def _read_records(metadata: File) -> dict[str, Fields]:
    """Cuts out the two keys that matter before any YAML is parsed.

    The rest holds every autograder run, which can be hundreds of megabytes, and a stray `...`
    line in it would end the document early.
    """
    records: dict[str, Fields] = {}
    fields: dict[str, str] = defaultdict(str)
    key = ""
    for line in _lines(metadata):
        if _FOLDER.fullmatch(folder := line.removesuffix(":")):
            fields = records[folder] = defaultdict(str)
            key = ""
        elif found := _KEY.match(line):
            key = found[1]
        if key in (":submitters", ":created_at") and line.startswith(" "):
            fields[key] += line + "\n"
    return records


def _lines(file: File) -> Iterator[str]:
    pending = b""
    for chunk in file.chunks():
        *lines, pending = (pending + chunk).split(b"\n")
        yield from (line.decode("utf-8-sig", errors="replace").rstrip() for line in lines)
    yield pending.decode("utf-8-sig", errors="replace").rstrip()


def _submitters(fields: Fields) -> list[dict[str, str]]:
    try:
        # The base loader builds only text, so an id keeps its leading zeros.
        people = yaml.load(fields[":submitters"], yaml.BaseLoader)[":submitters"]
        return [
            {key: tidy_name(text.strip()) for key, text in person.items() if isinstance(text, str)}
            for person in people
        ]
    except (yaml.YAMLError, KeyError, TypeError, AttributeError):
        return []


def _uploads(folder: str, parts: tuple[Node, ...], fields: Fields) -> Iterator[Upload]:
    attempts = (Attempt(folder, parts, parse_time(fields.get(":created_at", ""))),)
    people = _submitters(fields)
    if not people:
        yield Upload(folder, folder, attempts, concerns=(note("intake.no-submitter"),))
    group = folder if len(people) > 1 else ""
    for person in people:
        known = {"student_number": person.get(":sid", ""), "email": person.get(":email", "")}
        identifiers = {key: text for key, text in known.items() if text not in ("", "~")}
        student = (
            next(iter(identifiers.values()), person.get(":name") if group else folder) or folder
        )
        name = person.get(":name") or student
        yield Upload(student, name, attempts, identifiers, group=group)


def _merged(uploads: Sequence[Upload]) -> Upload:
    def arrival(upload: Upload) -> tuple[float, int]:
        attempt = upload.attempts[0]
        number = int(attempt.origin.removeprefix("submission_"))
        return attempt.time.timestamp() if attempt.time else 0, number

    ordered = sorted(uploads, key=arrival)
    return replace(ordered[-1], attempts=tuple(upload.attempts[0] for upload in ordered))
