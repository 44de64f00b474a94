"""Which of a class's code is compared, and with what."""

from collections.abc import Sequence

from sweeplab.kit import Kit, Stage
from sweeplab.results import Resemblance
from sweeplab.similarity.matches import find_resemblances
from sweeplab.submission import Submission


def compare_class(
    submissions: Sequence[Submission], stages: Sequence[Stage], kit: Kit
) -> tuple[Resemblance, ...]:
    return find_resemblances(
        {each.id: _own_code(each, stages) for each in submissions},
        {stage.id: _given_code(stage, kit) for stage in stages},
        {stage.id: kit.reference_text(stage) for stage in stages},
        {each.id: each.group for each in submissions if each.group},
    )


def _own_code(submission: Submission, stages: Sequence[Stage]) -> dict[str, str]:
    """By stage id. A file that several stages include counts for the first."""
    files = {s.id: submission.files[s.id] for s in stages if s.id in submission.files}
    seen = {file.sha256 for file in files.values()}
    code = {}
    for stage, file in files.items():
        new = {each.sha256: each.text for each in file.includes.values() if each.sha256 not in seen}
        seen.update(new)
        code[stage] = "\n".join([file.text, *new.values()])
    return code


def _given_code(stage: Stage, kit: Kit) -> str:
    header = "" if stage.program else stage.header.read_text(encoding="utf-8", errors="replace")
    return f"{kit.starter_text(stage)}\n{header}"
