"""Intake's two entry points."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from sweeplab import pulled
from sweeplab.errors import UserError
from sweeplab.intake.layout import Level, find_class, has_stage_files, has_stage_folders
from sweeplab.intake.limits import OverLimit, Unreadable
from sweeplab.intake.names import document_kind, is_paperwork, may_be_source
from sweeplab.intake.sites import CLAIMS, HAND_MADE, brightspace, moodle_pull, plain
from sweeplab.intake.tree import File, Folder, Skipped, from_disk
from sweeplab.intake.unpacker import Unpacker
from sweeplab.intake.upload import read_upload
from sweeplab.intake.wanted import Wanted, wanted_from
from sweeplab.kit import Kit, Stage, load_kit
from sweeplab.submission import Download, Submission
from sweeplab.text.display import listed
from sweeplab.text.notes import Note, note

LAYOUTS = tuple(sorted(CLAIMS))


def read_download(
    path: Path,
    stages: Sequence[Stage],
    layout: str | None = None,
    *,
    kit: Kit | None = None,
    day_first: bool | None = None,
    sandbox: bool = True,
) -> Download:
    """A fault in one upload is that student's alone; only the download's own is a UserError."""
    if layout is not None and layout not in LAYOUTS:
        raise UserError(f"There is no layout '{layout}'. Choose one of: {', '.join(LAYOUTS)}.")
    with _as_user_error(path), _looking_for(stages, kit, sandbox) as wanted, ExitStack() as stack:
        if pull := pulled.read_pull(path):
            return _read_pulled(path, pull, wanted)
        root = _root(path)
        if isinstance(root, File) and (may_be_source(root.name) or document_kind(root.name)):
            raise UserError(
                f"{path} is neither a folder nor an archive. Give the download of the whole "
                "class, or use `sweeplab check` for one student's file."
            )
        level = find_class(root, layout, wanted, stack)
        if level.layout == "brightspace":  # the one site whose names hold dates in any order
            level = replace(level, claim=brightspace.claim(level.nodes, day_first))
        if layout is None and _is_one_submission(level, wanted):
            raise UserError(
                f"{path} looks like one student's work, not a class. Use `sweeplab check` for "
                "it, or pass `--layout plain` if each folder in it is a student. For --add, put "
                "the files in an inner folder that is named with the student's id."
            )
        if not level.claim.uploads:
            raise UserError(_why_empty(path, level, layout))
        return _read_class(level, wanted)


def read_submission(
    path: Path, stages: Sequence[Stage], *, kit: Kit | None = None, sandbox: bool = True
) -> Submission:
    """Reads one student's folder, archive or single file."""
    with _as_user_error(path):
        upload = plain.upload_of(_root(path))
    with _looking_for(stages, kit, sandbox) as wanted:
        return read_upload(upload, wanted)


@contextmanager
def _looking_for(stages: Sequence[Stage], kit: Kit | None, sandbox: bool) -> Iterator[Wanted]:
    kit = kit or load_kit()
    with Unpacker(kit, sandbox=sandbox) as unpacker:
        yield wanted_from(stages, kit, unpacker)


def _root(path: Path) -> File | Folder:
    if not path.exists():
        raise UserError(f"{path} does not exist. Check the path.")
    if not path.is_dir() and not path.is_file():
        raise UserError(f"{path} is neither a file nor a folder. Save it as a file first.")
    return from_disk(path)


@contextmanager
def _as_user_error(path: Path) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        if error.key == "intake.encrypted":
            problem = "is protected by a password. Unpack it, and grade the folder"
        else:
            problem = (
                "is damaged, incomplete or packed in a way that cannot be read. Download it again; "
                "if another program can unpack it, grade the folder"
            )
        raise UserError(f"{path} {problem}.") from error
    except OverLimit as error:
        raise UserError(f"{path} is too large. Unpack it, and grade the folder.") from error
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error}. Fix that, and run again.") from error


def _is_one_submission(level: Level, wanted: Wanted) -> bool:
    if level.layout != "plain":
        return False
    has_only_files = not level.claim.uploads and has_stage_files(level.nodes, wanted)
    return has_only_files or has_stage_folders(level.nodes, wanted)


def _why_empty(path: Path, level: Level, layout: str | None) -> str:
    if not level.nodes:
        return f"{path} is empty. Check that it is the download with the submissions."
    held = listed(node.name for node in level.nodes)
    if layout not in (None, "plain"):
        return (
            f"Nothing in {path} is named as in a {layout} download. It holds: {held}. "
            "Leave out --layout to have the layout recognised."
        )
    return (
        f"{path} holds no submissions, only: {held}. "
        "Give each student a folder or an archive named after them."
    )


def _read_pulled(folder: Path, pull: pulled.Pull, wanted: Wanted) -> Download:
    submissions = (read_upload(each, wanted) for each in moodle_pull.uploads(folder, pull))
    unclaimed = (note("moodle.unowned"),) if pull.has_unowned_work else ()
    return Download(pulled.LAYOUT, tuple(submissions), unclaimed, pull.has_unowned_work, pull)


def _read_class(level: Level, wanted: Wanted) -> Download:
    # A course site's own time counts, whatever a .git folder inside an upload says.
    read = partial(read_upload, wanted=wanted, with_history=level.layout in HAND_MADE)
    submissions = [read(upload) for upload in level.claim.uploads]
    unclaimed: list[Note] = []
    may_hide_work = False
    for node in (*level.claim.rest, *level.outside):
        # Probably added by hand, like a late upload that came by e-mail.
        added = read(plain.upload_of(node)) if plain.is_container(node) else None
        if added and (added.files or added.read_failed or level.layout == "numbered"):
            concern = note("intake.stray", path=node.name, layout=level.layout)
            submissions.append(replace(added, concerns=(concern, *added.concerns)))
        else:
            key = node.reason if isinstance(node, Skipped) else "intake.unclaimed"
            unclaimed.append(note(key, path=node.name))
            may_hide_work |= not (isinstance(node, File) and is_paperwork(node.name))
    distinct = sorted(_with_distinct_ids(submissions), key=lambda submission: submission.id)
    return Download(level.layout, tuple(distinct), tuple(unclaimed), may_hide_work=may_hide_work)


def _with_distinct_ids(submissions: Sequence[Submission]) -> Iterator[Submission]:
    counts = Counter(submission.id for submission in submissions)
    taken = set(counts)
    last_number: Counter[str] = Counter()
    for submission in submissions:
        shared = new = submission.id
        if counts[shared] == 1:
            yield submission
            continue
        last_number[shared] += 1
        while last_number[shared] > 1 and (new := f"{shared}-{last_number[shared]}") in taken:
            last_number[shared] += 1
        taken.add(new)
        concern = note("intake.same-id", id=shared, origin=submission.origin, new=new)
        yield replace(submission, id=new, concerns=(concern, *submission.concerns))
