"""Judges many files quickly, with the commands that CMake writes down for the grader."""

import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from kit import STAGES, file_name


@dataclass(frozen=True)
class Bench:
    kit: Path
    build: Path  # configured with -DSWEEPLAB_SOLUTIONS=reference, and `grader-kit` built

    def record(self, stage):
        with tempfile.TemporaryDirectory() as work:
            module = self.module(stage)
            verdict = self.referee(stage, Path(work), module, "--record", self.answers(stage))
        assert verdict["status"] == "passed", verdict["feedback"]

    def judge(self, stage, source, *options):
        with tempfile.TemporaryDirectory() as folder:
            work = Path(folder)
            (work / file_name(stage)).write_text(source, encoding="utf-8")
            built = self.run("compile", stage, work) and self.run("link", stage, work)
            mode = options or ("--answers", self.answers(stage))
            extra = mode if built else ("--compile-failed",)
            return self.referee(stage, work, work / "stage.so", *extra)

    def answers(self, stage):
        return self.build / f"answers-{stage}.txt"

    def module(self, stage):
        return self.build / "modules" / "student" / f"{stage}.so"

    def run(self, step, stage, work):
        toolchain = json.loads((self.build / "toolchain.json").read_bytes())
        names = {"{source}": file_name(stage), "{object}": "stage.o", "{module}": "stage.so"}
        command = [names.get(word, word) for word in toolchain["stages"][stage][step]]
        with (work / "log").open("ab") as log:
            return subprocess.run(command, cwd=work, stderr=log, check=False).returncode == 0

    def referee(self, stage, work, module, *options):
        command = [self.build / "referee", "--kit", self.kit, "--stage", stage, "--work", work]
        command += ["--verdict", work / "verdict.json", "--suite", self.build / f"suite-{stage}"]
        command += ["--source", work / file_name(stage), "--compile-log", work / "log"]
        for earlier in STAGES[: STAGES.index(stage)]:
            command += ["--module", f"{earlier}={self.module(earlier)}"]
        command += ["--module", f"{stage}={module}", *options]
        result = subprocess.run(command, capture_output=True, check=False)
        assert result.returncode in (0, 1), result.stdout
        return json.loads((work / "verdict.json").read_bytes())
