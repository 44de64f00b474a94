"""Times a saved edit to its verdict, against building a hello-world with the same flags.

python tests/benchmark_loop.py [--rounds N] [--folder DIR] [--only-program]
"""

import argparse
import json
import os
import shlex
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import whole_programs
from kit import STAGES, copy_kit, reference

HELLO = '#include <iostream>\nint main() { std::cout << "Hello, world\\n"; }\n'
TARGET = 2.0
TARGET_FOR_A_PROGRAM = 5.0


def hello_command(kit):
    """A stage's own compile command, without the precompiled header, and linking as well."""
    entries = json.loads((kit.build / "compile_commands.json").read_bytes())
    words = shlex.split(next(e["command"] for e in entries if "/plain-" in e["command"]))
    flags = [word for word in words[1:] if word.startswith(("-f", "-W", "-D", "-O", "-g", "-std"))]
    # Coverage calls into the kit's library, which a hello-world does not have.
    flags = [flag for flag in flags if not flag.startswith("-fsanitize-coverage")]
    return [words[0], *flags, "hello.cpp", "-o", "hello"]


def seconds(action, *arguments, **options):
    start = time.perf_counter()
    action(*arguments, **options)
    return time.perf_counter() - start


def measure(folder, rounds, only_program):
    kit = copy_kit(folder / "kit")
    kit.configure()
    (folder / "hello.cpp").write_text(HELLO)
    hello = hello_command(kit)

    def edit_and_check(stage):
        source = reference(stage) + f"// saved at {time.time_ns()}\n"
        assert kit.check(stage, source)["status"] == "passed"

    def edit_program(files):
        # In turn each source file, since only the saved one is compiled again.
        name = next(name for name in files if name.endswith((".c", ".cpp")))
        files[name] = files.pop(name) + f"// saved at {time.time_ns()}\n"
        assert whole_programs.check(kit, files)["status"] == "passed"

    def ratio(label, edit, subject):
        edit(subject)  # the first check of a stage also builds its suite
        pairs = [
            (seconds(edit, subject), seconds(subprocess.run, hello, cwd=folder, check=True))
            for _ in range(rounds)
        ]
        verdict, baseline = map(statistics.median, zip(*pairs, strict=True))
        print(f"{label:26}{verdict:8.2f}s{baseline:8.2f}s{verdict / baseline:7.2f}", flush=True)
        return verdict / baseline

    print(f"{'stage':26}{'verdict':>9}{'hello':>9}{'ratio':>7}")
    if not only_program:
        worst = max(ratio(stage, edit_and_check, stage) for stage in STAGES)
        print(f"worst {worst:.2f}, target {TARGET} or less; {os.cpu_count()} cores")
    programs = {"16, in C": whole_programs.in_c(), "16, in C++": whole_programs.in_cpp()}
    worst = max(ratio(label, edit_program, files) for label, files in programs.items())
    print(f"worst {worst:.2f}, target {TARGET_FOR_A_PROGRAM} or less")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--folder", type=Path, help="keeps the build between runs")
    parser.add_argument("--only-program", action="store_true", help="times stage 16 alone")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measure(arguments.folder or Path(scratch), arguments.rounds, arguments.only_program)
