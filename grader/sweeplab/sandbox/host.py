"""Jobs in a folder of the machine's own file system, for where namespaces are not to be had."""

import os
import shutil
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path

from sweeplab.errors import GraderFault
from sweeplab.sandbox.base import Host, Sandbox, task_limit
from sweeplab.sandbox.job import Job, Outcome
from sweeplab.sandbox.launcher import supervisor_options
from sweeplab.sandbox.scratch import Scratch
from sweeplab.sandbox.users import spare_user

_KERNEL_FILES = ("/proc", "/dev/zero", "/dev/urandom")


class NoSandbox(Sandbox):
    """The limits alone. Student code can do all that the instructor can."""

    name = "none"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._scratch = Scratch()

    def close(self) -> None:
        super().close()
        self._scratch.close()

    def _run(self, job: Job) -> Outcome:
        return self._run_in_folder(job, task_limit(job, counted_apart=False), job.command)

    def _run_in_folder(self, job: Job, options: list[str], command: Sequence[str]) -> Outcome:
        # A disk that fills up under the job would look like the job's own failure.
        if shutil.disk_usage(self._scratch.path).free < 2 * job.budget.disk_mb * 1024 * 1024:
            raise GraderFault(f"The disk of {self._scratch.path.parent} is full. Free some space.")
        with tempfile.TemporaryDirectory(
            dir=self._scratch.path, ignore_cleanup_errors=True
        ) as folder:
            for name, content in job.inputs.items():
                (Path(folder) / name).write_bytes(content)
                (Path(folder) / name).chmod(0o644)
            argv = [str(self.host.supervisor), *supervisor_options(job), *options, "--", *command]
            return self.launcher.run(job, argv, self._environment(job, folder), Path(folder))


class SeparateUser(NoSandbox):
    """Each job runs as a user of its own, who cannot enter the cache or another job's folder."""

    name = "separate-user"

    def __init__(self, host: Host) -> None:
        if os.geteuid() != 0:
            raise GraderFault("only root can change to one")
        super().__init__(host)
        self._cache = host.cache
        self._shelf = self._scratch.path / "shelf"  # the public part of the cache
        self._shelved: set[Path] = set()
        self._shelving = threading.Lock()

    def _run(self, job: Job) -> Outcome:
        options = ["--filter-calls", "1", *task_limit(job, counted_apart=True)]
        shelved = [self._shelve(path, job.hidden) for path in job.reads]
        for path in (*self.host.system(), *_KERNEL_FILES, *shelved):
            options += ["--readable", str(path)]
        command = [word.replace(str(self._cache), str(self._shelf)) for word in job.command]
        with spare_user() as user:
            return self._run_in_folder(job, [*options, "--user", str(user)], command)

    def real_paths(self, text: str) -> str:
        return text.replace(str(self._shelf), str(self._cache))

    def _shelve(self, path: Path, hidden: Sequence[Path]) -> Path:
        if not path.is_relative_to(self._cache):
            return path
        with self._shelving:
            if path not in self._shelved:
                for source in (*reversed(path.parents), path, *sorted(path.rglob("*"))):
                    secret = any(map(source.is_relative_to, hidden))
                    if source.is_relative_to(self._cache) and not secret:
                        _copy(source, self._shelf / source.relative_to(self._cache))
                self._shelved.add(path)
        return self._shelf / path.relative_to(self._cache)


def _copy(source: Path, target: Path) -> None:
    if source.is_dir():
        target.mkdir(exist_ok=True)
        target.chmod(0o755)
    elif not target.exists():
        try:
            target.hardlink_to(source)
        except OSError:
            partial = target.with_name(".partial")
            shutil.copy2(source, partial)
            partial.replace(target)
