"""Choosing the best sandbox that works here, and finding out what it leaves open."""

import os
import shlex
import sys
import tempfile
from pathlib import Path

from sweeplab.cache import cache_folder
from sweeplab.errors import GraderFault, UserError
from sweeplab.kit import Kit
from sweeplab.sandbox.base import Host, Sandbox
from sweeplab.sandbox.bubblewrap import Bubblewrap
from sweeplab.sandbox.host import NoSandbox, SeparateUser
from sweeplab.sandbox.job import Job
from sweeplab.sandbox.launcher import SUPERVISOR_SOURCE
from sweeplab.sandbox.own_programs import build_own_program
from sweeplab.tools import Compiler

_NO_SANDBOX = "--no-sandbox grades without one; student code can then do all that you can."


def survey(kit: Kit, compiler: Compiler) -> Host:
    cache = cache_folder()
    secrets = (*kit.secret_folders, cache)
    supervisor = build_own_program("supervisor", SUPERVISOR_SOURCE, compiler)
    return Host(supervisor, cache, compiler.folders, secrets)


def open_sandbox(host: Host, *, wanted: bool = True, one_upload: bool = False) -> Sandbox:
    """`one_upload` is for a machine that is made for a single upload, and holds no other."""
    if not wanted:
        return _tried(NoSandbox, host)
    if sys.platform != "linux":
        raise UserError(
            "This system has no sandbox for student code: that needs Linux. Grade on a Linux "
            f"machine or in a Linux container. {_NO_SANDBOX}"
        )
    reasons = []
    for kind in (Bubblewrap, SeparateUser):
        try:
            return _tried(kind, host, tight=kind is SeparateUser and not one_upload)
        except GraderFault as fault:
            reasons.append(f"  {kind.name}: {fault}\n")
    raise UserError(
        f"Student code cannot be isolated here.\n{''.join(reasons)}{_remedy()}\n{_NO_SANDBOX}"
    )


def _remedy() -> str:
    install = "Install bubblewrap (`sudo apt install bubblewrap`)."
    if os.geteuid() == 0:
        return (
            f"{install} If this is a container that denies it namespaces, grade outside the "
            "container, or on a machine whose kernel has Landlock (Linux 5.13 or later)."
        )
    return (
        f"{install} If the system denies it user namespaces, as Ubuntu 24.04 does, give bwrap an "
        "AppArmor profile, or grade as root by typing this in place of `sweeplab`:\n"
        f"  {_command_as_root()}"
    )


def _command_as_root() -> str:
    """sudo drops the user's variables, and does not search the folder where pipx installs."""
    kept = [f'{name}="${name}"' for name in ("PATH", "CXX", "SWEEPLAB_KIT") if name in os.environ]
    kept.append("PYTHONDONTWRITEBYTECODE=1")  # pipx could not replace files that root owns
    return " ".join(["sudo env", *kept, shlex.quote(str(Path(sys.argv[0]).absolute()))])


def _tried(kind: type[Sandbox], host: Host, *, tight: bool = False) -> Sandbox:
    try:
        sandbox = kind(host)
    except OSError as error:
        raise GraderFault(f"The sandbox could not be set up: {error}") from error
    try:
        if not _succeeds(sandbox, ": > file"):
            raise GraderFault("A trial command failed in the sandbox.")
        if tight and (found := _gaps(sandbox)):
            raise GraderFault(" ".join(found))
    except GraderFault:
        sandbox.close()
        raise
    return sandbox


def _gaps(sandbox: Sandbox) -> list[str]:
    """What student code could still reach, as found by trying."""
    with tempfile.NamedTemporaryFile(dir="/tmp") as bait:
        os.fchmod(bait.fileno(), 0o644)
        if _succeeds(sandbox, ': < "$0"', Path(bait.name)):
            return [
                "The kernel has no Landlock, so student code could read and write every file that "
                "is open to all users."
            ]
    found = [
        f"Student code could read {secret}. Run `chmod o-rwx {shlex.quote(str(secret))}`."
        for secret in sandbox.host.secrets
        if secret != sandbox.host.cache and _succeeds(sandbox, ': < "$0"', secret)
    ]
    filters = b"Seccomp_filters"
    status = sandbox.run(Job(("/bin/cat", "/proc/self/status"))).output
    if b"Seccomp:\t2" not in status or _field(status, filters) == _own_field(filters) != b"":
        found.append("Student code might use the network: no filter of system calls was found.")
    return found


def _field(status: bytes, name: bytes) -> bytes:
    return status.partition(name + b":")[2].partition(b"\n")[0]


def _own_field(name: bytes) -> bytes:
    return _field(Path("/proc/self/status").read_bytes(), name)


def _succeeds(sandbox: Sandbox, script: str, path: Path = Path()) -> bool:
    return sandbox.run(Job(("/bin/sh", "-c", script, str(path)))).code == 0
