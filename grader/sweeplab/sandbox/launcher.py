"""The Python side of the supervisor, the small C++ program that enforces a job's budget."""

import json
import os
import subprocess
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO

from sweeplab.errors import GraderFault
from sweeplab.sandbox.job import Job, Outcome

SUPERVISOR_SOURCE = Path(__file__).parent / "supervisor/main.cpp"
_GRACE_SECONDS = 60  # for a supervisor that has itself been stopped


def supervisor_options(job: Job) -> list[str]:
    options = []
    for name, value in vars(job.budget).items():
        options += ["--" + name.replace("_", "-"), str(value)]
    for name in job.collect:
        options += ["--collect", name]
    return options


class Launcher:
    """Starts supervised commands, and can stop all of them at once."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._lifelines: set[IO[bytes]] = set()
        self._stopped = False

    def stop(self) -> None:
        """End the running jobs, and refuse new ones until `resume`."""
        with self._lock:
            self._stopped = True
            for lifeline in self._lifelines:
                lifeline.close()

    def resume(self) -> None:
        self._stopped = False

    def run(
        self,
        job: Job,
        argv: Sequence[str],
        environment: Mapping[str, str],
        folder: Path,
        descriptors: Sequence[int] = (),
    ) -> Outcome:
        reading, writing = os.pipe()
        with os.fdopen(reading, "rb") as line_end, os.fdopen(writing, "wb") as lifeline:
            with self._lock:
                if self._stopped:
                    raise GraderFault("Grading was interrupted.")
                process = subprocess.Popen(
                    argv,
                    cwd=folder,
                    env=environment,
                    stdin=line_end,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE,
                    pass_fds=(*descriptors, *job.descriptors),
                    start_new_session=True,  # Ctrl-C must not look like a student's crash
                )
                self._lifelines.add(lifeline)
            with process:
                try:
                    patience = job.budget.wall_seconds + _GRACE_SECONDS
                    report, complaint = process.communicate(timeout=patience)
                except subprocess.TimeoutExpired:
                    process.kill()
                    raise GraderFault("The sandbox stopped answering.") from None
                finally:
                    with self._lock:
                        self._lifelines.discard(lifeline)
                        lifeline.close()
        if process.returncode != 0:
            reason = complaint.decode(errors="replace").strip() or f"status {process.returncode}"
            raise GraderFault(f"The sandbox failed: {reason}")
        return _read_report(job, report)


def _read_report(job: Job, report: bytes) -> Outcome:
    line, _, rest = report.partition(b"\n")
    facts = json.loads(line)
    if facts["stopped_by"] == "grader":
        raise GraderFault("Grading was interrupted.")
    parts = {}
    for name, size in zip(("", *job.collect), facts.pop("sizes"), strict=True):
        if size is not None:
            parts[name], rest = rest[:size], rest[size:]
    return Outcome(**facts, output=parts.pop(""), files=parts)
