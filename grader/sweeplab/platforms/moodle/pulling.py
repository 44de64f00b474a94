"""Ask Moodle about a class, and bring the pulled folder up to date."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from sweeplab.errors import UserError
from sweeplab.files import locked, write_atomically
from sweeplab.intake.limits import UPLOAD
from sweeplab.platforms.moodle import answers
from sweeplab.platforms.moodle.activity import (
    SUBMITTED,
    Activity,
    Attempts,
    attempts_in,
    with_earlier,
)
from sweeplab.platforms.moodle.failures import Refusal
from sweeplab.pulled import RECORD, USER, Pull, PulledStudent, read_record, user_key

_LOCK, _PARTIAL = ".lock", ".partial"

# Opens a progress bar, from its length, its title and the word for what is done.
Progress = Callable[[int, str, str], AbstractContextManager[Callable[[], None]]]


@dataclass(frozen=True)
class Pulled:
    pull: Pull
    changed: list[PulledStudent] | None  # since the last pull, if there was one
    fetched: int
    failures: dict[str, str]  # why a file is missing, by its place in the folder


def check_folder(folder: Path, site: str, moodle_id: int) -> None:
    before = read_record(folder)
    if before and not before.is_of(site, moodle_id):
        raise UserError(f"{folder} holds the work for {before.describe()}. Choose another --out.")
    if before is None and folder.exists():
        is_empty = folder.is_dir() and all(each.name.startswith(".") for each in folder.iterdir())
        if not is_empty:
            raise UserError(
                f"{folder} is in use, and is not a pulled folder. Choose another --out."
            )


def pull_into(folder: Path, activity: Activity, key: str, progress: Progress) -> Pulled:
    pull, sources = _survey(activity, key, progress)
    with _writing(folder):
        before = read_record(folder)
        for place in before.places - pull.places if before else ():
            (folder / place).unlink(missing_ok=True)
            with suppress(OSError):  # it holds other files
                (folder / place).parent.rmdir()
        _write_record(folder, pull)
        wanted = {place: file for place, file in sources.items() if not (folder / place).exists()}
        failures = {}
        with progress(len(wanted), "Fetching", "Fetched") as advance:
            for place, file in wanted.items():
                try:
                    _save(activity.site.download(file), folder / _PARTIAL, folder / place)
                except Refusal as refusal:
                    failures[place] = str(refusal)
                advance()
        pull = pull.model_copy(update={"finished": True})
        _write_record(folder, pull)
    known = {each.user: each for each in before.students} if before else {}
    changed = [each for each in pull.students if each != known.get(each.user)]
    return Pulled(pull, changed if before else None, len(wanted) - len(failures), failures)


def _survey(
    activity: Activity, key: str, progress: Progress
) -> tuple[Pull, dict[str, answers.File]]:
    """The record, and the file for each place in the folder."""
    settings = activity.settings
    people, extensions = activity.participants(), activity.extensions()
    rows = activity.latest_submissions()
    if settings.teamsubmission:  # each member has a row too, with no files
        latest = {each.groupid: each for each in rows if not each.userid}
    else:
        latest = {each.userid: each for each in rows}
    emails = Counter(person.email.casefold() for person in people)
    students = []
    sources: dict[str, answers.File] = {}
    with progress(len(people), "Reading", "Read") as advance:
        for person in people:
            last = latest.get(person.groupid if settings.teamsubmission else person.id)
            submissions = [last] if last else []
            if last and last.attemptnumber:
                submissions = with_earlier(last, activity.status(person.id))
            due = activity.due_date(person.id, extensions.get(person.id, 0))
            has_own_email = bool(person.email) and emails[person.email.casefold()] == 1
            student = _identify(person, settings, has_own_email)
            attempts = attempts_in(submissions)
            work = {
                "due": due,
                "attempts": tuple(attempts),
                "reopened": bool(last and last.attemptnumber and last.status != SUBMITTED),
            }
            students.append(student.model_copy(update=work))
            sources |= _sources(attempts)
            advance()
    groups = {person.groupid for person in people}
    unowned = [each for group, each in latest.items() if group not in groups]
    pull = Pull(
        site=activity.site.url,
        key=key,
        assignment=activity.as_pulled,
        students=tuple(students),
        is_before_due=settings.duedate > time.time(),
        has_unowned_work=settings.teamsubmission and bool(attempts_in(unowned)),
    )
    return pull, sources


def _identify(
    person: answers.Participant, settings: answers.Assignment, has_own_email: bool
) -> PulledStudent:
    known = {
        USER: user_key(person.id),
        "email": person.email if has_own_email else "",
        "username": person.username,
        "student_number": person.idnumber,
    }
    id_, name = known["email"] or known[USER], person.fullname
    if settings.blindmarking and person.recordid > 0:  # also after the reveal, so that ids last
        id_ = f"participant-{person.recordid}"
    if settings.is_anonymous:  # Moodle tells some teachers the names all the same
        name, known = f"Participant {person.recordid}", {USER: known[USER]}
    identifiers = {kind: value for kind, value in known.items() if value}
    return PulledStudent(
        user=person.id, id=id_, name=name, identifiers=identifiers, group=person.groupname
    )


def _sources(attempts: Attempts) -> dict[str, answers.File]:
    """An upload past the limits is not fetched, and `grade` says why it has no score."""
    sources: dict[str, answers.File] = {}
    for attempt, files in attempts.items():
        size = sum(file.filesize for file in files)
        if size <= UPLOAD.unpacked_bytes and len(files) <= UPLOAD.entries:
            sources.update(zip(map(attempt.place_of, attempt.files), files, strict=True))
    return sources


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    with locked(folder / _LOCK):
        try:
            yield
        finally:
            (folder / _PARTIAL).unlink(missing_ok=True)


def _write_record(folder: Path, pull: Pull) -> None:
    write_atomically(folder / RECORD, pull.model_dump_json(indent=2).encode(), 0o644)


def _save(chunks: Iterator[bytes], partial: Path, target: Path) -> None:
    """A file that is in its place is whole, so the next pull need not look at it."""
    with partial.open("wb") as file:
        file.writelines(chunks)
    target.parent.mkdir(parents=True, exist_ok=True)
    partial.replace(target)
