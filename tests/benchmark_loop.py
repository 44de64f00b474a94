"""Times what a student waits for, against building a hello-world.

python tests/benchmark_loop.py [--cpu] [--rounds N]

It works through a handout as a student does. It needs an idle machine, but for --cpu, which adds
up the processor time of all cores.
"""

import argparse
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import whole_programs
from kit import STAGES, Kit, mistake, reference

HELLO = '#include <iostream>\nint main() { std::cout << "Hello, world\\n"; }\n'
SWEEPLAB = [sys.executable, "-c", "from sweeplab.cli import main; main()"]
BUILD_HELLO = ["c++", "-std=c++20", "-g", "-fsanitize=address,undefined", "hello.cpp"]
TYPICAL_MISTAKES = {
    "01": "edge-refused",
    "02": "header-uses-row-count",
    "03": "placement-duplicates",
    "04": "neighbour-missed",
    "05": "trailing-text-accepted",
    "06": "win-too-early",
    "07": "verdict-missing",
    "08": "expansion-from-number",
}


def processor_time():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def saved_again(source):
    return source + f"// saved at {time.time_ns()}\n"


class Benchmark:
    def __init__(self, folder, rounds=3, clock=time.perf_counter):
        self.folder = folder
        self.rounds = rounds
        self.clock = clock
        self.archive = folder / "handout.zip"
        self.kit = None
        handout = [*SWEEPLAB, "handout", "--out", self.archive]
        subprocess.run(handout, check=True, capture_output=True)
        (folder / "hello.cpp").write_text(HELLO)
        self.hello()  # the first one may wait for the disk

    def seconds(self, action, *arguments, **options):
        start = self.clock()
        action(*arguments, **options)
        return self.clock() - start

    def hello(self):
        return self.seconds(subprocess.run, BUILD_HELLO, cwd=self.folder, check=True)

    def compare(self, label, action, *arguments):
        """Prints the median of the rounds, against that of the hello-worlds around them."""
        hellos = [self.hello()]
        waits = []
        for _ in range(self.rounds):
            waits.append(self.seconds(action, *arguments))
            hellos.append(self.hello())
        wait, hello = statistics.median(waits), statistics.median(hellos)
        print(f"{label:48}{wait:8.2f}s{hello:8.2f}s{wait / hello:7.2f}", flush=True)
        return wait / hello

    def unpack_and_fail(self):
        self.kit = Kit(Path(tempfile.mkdtemp(dir=self.folder)))
        shutil.unpack_archive(self.archive, self.kit.root)
        self.kit.configure()
        self.wrong_edit("01")

    def wrong_edit(self, stage):
        verdict = self.kit.check(stage, saved_again(mistake(stage, TYPICAL_MISTAKES[stage])))
        assert verdict["status"] == "failed" and verdict["lines"], verdict["feedback"]

    def right_edit(self, stage):
        verdict = self.kit.check(stage, saved_again(reference(stage)))
        assert verdict["status"] == "passed", verdict["feedback"]

    def right_edit_by_script(self, stage):
        self.kit.write(stage, saved_again(reference(stage)))
        assert self.kit.run("sh", "check", stage).returncode == 0

    def edit_program(self, files):
        # In turn each source file, since only the saved one is compiled again.
        name = next(name for name in files if name.endswith((".c", ".cpp")))
        files[name] = saved_again(files.pop(name))
        assert whole_programs.check(self.kit, files)["status"] == "passed"

    def run(self):
        first = self.compare("from unpacking to an explained failure", self.unpack_and_fail)

        edits = []
        for stage in STAGES:
            self.right_edit(stage)  # the first check of a stage also builds its suite
            if stage[:2] in TYPICAL_MISTAKES:
                self.compare(f"{stage}, a wrong edit", self.wrong_edit, stage[:2])
            edits.append(self.compare(f"{stage}, a right edit", self.right_edit, stage))
            self.compare(f"{stage}, the same by ./check", self.right_edit_by_script, stage)

        in_c, in_cpp = whole_programs.in_c(), whole_programs.in_cpp()
        self.edit_program(in_c)
        self.compare("16 in C, a right edit", self.edit_program, in_c)
        self.edit_program(in_cpp)
        self.compare("16 in C++, a right edit", self.edit_program, in_cpp)

        print(f"\nThe first explained failure: {first:.1f} hello-worlds. The target is 18.")
        print(f"The slowest right edit in 01 to 15: {max(edits):.2f}. The target is 1.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--cpu", action="store_true")
    arguments = parser.parse_args()
    clock = processor_time if arguments.cpu else time.perf_counter
    print(f"{f'on {os.cpu_count()} cores':48}{'wait':>9}{'hello':>9}{'ratio':>7}")
    with tempfile.TemporaryDirectory() as scratch:
        Benchmark(Path(scratch), arguments.rounds, clock).run()
