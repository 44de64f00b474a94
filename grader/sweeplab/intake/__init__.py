"""Turn a download into submissions."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from sweeplab.kit import Kit, Stage
from sweeplab.submission import Download, SourceFile, Submission

LAYOUTS = ("canvas", "moodle", "blackboard", "brightspace", "gradescope", "numbered", "plain")


def read_download(
    path: Path, stages: Sequence[Stage], layout: str | None = None, *, kit: Kit | None = None
) -> Download:
    children = sorted(child for child in path.iterdir() if child.is_dir())
    return Download("plain", tuple(read_submission(child, stages) for child in children))


def read_submission(path: Path, stages: Sequence[Stage], *, kit: Kit | None = None) -> Submission:
    files = {}
    for stage in stages:
        for found in sorted(path.rglob(stage.file_name))[:1]:
            data = found.read_bytes()
            name = found.relative_to(path).as_posix()
            files[stage.id] = SourceFile(name, data.decode(), hashlib.sha256(data).hexdigest())
    return Submission(path.name, path.name, files, origin=path.name)
