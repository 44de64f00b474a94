"""Runs the kit's programs, built with the reference solutions."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

from sweeplab.kit import Kit


@dataclass(frozen=True)
class Programs:
    kit: Kit
    build: Path

    @classmethod
    def built(cls, kit: Kit, build: Path) -> "Programs":
        configure = ["-S", str(kit.root), "-B", str(build), "-DSWEEPLAB_SOLUTIONS=reference"]
        subprocess.run(["cmake", *configure], check=True)
        subprocess.run(["cmake", "--build", str(build), "--target", "grader-kit"], check=True)
        return cls(kit, build.resolve())
