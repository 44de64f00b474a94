"""One untrusted command, and what came of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

Limit = Literal["", "cpu", "wall", "processes", "disk"]


@dataclass(frozen=True)
class Budget:
    """For the command and all that it starts, together."""

    cpu_seconds: float = 10.0
    wall_seconds: float = 60.0
    memory_mb: int = 512
    disk_mb: int = 64
    processes: int = 16
    output_bytes: int = 256 * 1024  # the rest is dropped


@dataclass(frozen=True)
class Job:
    """It starts in an empty folder of its own, the only place where it can write."""

    command: tuple[str, ...]
    budget: Budget = Budget()
    inputs: Mapping[str, bytes] = field(default_factory=dict)  # put in that folder
    collect: tuple[str, ...] = ()  # taken out of it
    reads: tuple[Path, ...] = ()  # files and folders that any student may see
    hidden: tuple[Path, ...] = ()  # folders and files inside those that they may not
    descriptors: tuple[int, ...] = ()  # open files and sockets that it inherits
    environment: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Outcome:
    code: int  # negative for a signal
    stopped_by: Limit
    out_of_memory: bool
    cpu_seconds: float
    wall_seconds: float
    idle_seconds: float
    output: bytes
    files: Mapping[str, bytes]

    @property
    def hit_a_limit(self) -> bool:
        return bool(self.stopped_by) or self.out_of_memory

    @property
    def starved(self) -> bool:
        """It spent most of its time waiting for a CPU that other programs had."""
        return self.cpu_seconds + self.idle_seconds < self.wall_seconds / 2
