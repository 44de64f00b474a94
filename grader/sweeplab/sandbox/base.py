"""What every kind of isolation offers."""

import os
import platform
import re
from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sweeplab.errors import GraderFault
from sweeplab.sandbox.job import Job, Outcome
from sweeplab.sandbox.launcher import Launcher

_SYSTEM = (
    *("/usr/bin", "/usr/include", "/usr/lib", "/usr/lib64", "/usr/libexec"),
    *("/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"),
)


@dataclass(frozen=True)
class Host:
    """The part of the machine that a sandbox is built on."""

    supervisor: Path
    cache: Path
    tools: tuple[Path, ...] = ()  # the compiler's folders, which every job may read
    secrets: tuple[Path, ...] = ()  # folders to hide even where they lie among those

    def system(self) -> list[Path]:
        """The folders and files that every job may read, none inside another."""
        every = {path for path in (*map(Path, _SYSTEM), *self.tools) if path.exists()}
        return sorted(path for path in every if every.isdisjoint(path.parents))


class Sandbox(ABC):
    name: str

    def __init__(self, host: Host) -> None:
        self.host = host
        self.launcher = Launcher()

    def run(self, job: Job) -> Outcome:
        """Whatever the command does is an outcome. Only the machine's faults are raised."""
        try:
            return self._run(job)
        except OSError as error:
            raise GraderFault(f"The sandbox could not be set up: {error}") from error

    @abstractmethod
    def _run(self, job: Job) -> Outcome: ...

    def real_paths(self, text: str) -> str:
        """A job's output, with the files of its `reads` named as they were given."""
        return text

    def close(self) -> None:
        self.launcher.stop()

    def _environment(self, job: Job, folder: str) -> dict[str, str]:
        programs = [str(path) for path in self.host.tools if path.name == "bin"]
        search = os.pathsep.join(dict.fromkeys([*programs, "/usr/bin", "/bin"]))
        return {"PATH": search, "LC_ALL": "C", "TMPDIR": folder, **job.environment}


def task_limit(job: Job, *, counted_apart: bool) -> list[str]:
    """The kernel's backstop to the supervisor's count, which a fast fork could outrun."""
    if counted_apart:
        return ["--user-tasks", str(2 * job.budget.processes)]
    # The kernel then counts all that this user runs, the grader's other jobs included.
    tasks = 0
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if process.stat().st_uid == os.geteuid():
                tasks += (process / "task").stat().st_nlink - 2
    return ["--user-tasks", str(tasks + 256)] if tasks > 0 else []


def kernel_version() -> tuple[int, ...]:
    return tuple(int(part) for part in re.findall(r"\d+", platform.release())[:2])
