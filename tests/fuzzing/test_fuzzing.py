"""No bytes from the student's process can crash what reads them."""

import subprocess

import pytest
from kit import REPOSITORY

SUPPORT = REPOSITORY / "stages/support"


@pytest.mark.full
def test_the_readers_survive_a_fuzzer(tmp_path):
    parts = ["common/*.cpp", "library/*.cpp", "checking/harness/transcript.cpp"]
    parts += ["checking/runtime/watch.cpp", "checking/runtime/trac*.cpp"]
    sources = [path for part in parts for path in sorted(SUPPORT.glob(part))]
    sources.append(REPOSITORY / "tests/fuzzing/readers.cpp")
    (tmp_path / "unit.cpp").write_text("".join(f'#include "{path}"\n' for path in sources))
    command = ["clang++", "-std=c++20", "-O1", "-w", "-fsanitize=fuzzer,address,undefined"]
    command += ["-fno-sanitize-recover=all", f'-DSWEEP_KIT="{REPOSITORY}"', "-o", "fuzzer"]
    command += [f"-I{SUPPORT / folder}" for folder in ("", "library", "checking")]
    # libFuzzer refuses a program that has the hook of the older instrumentation.
    command += ["-D__sanitizer_cov_trace_pc=unused_hook", "unit.cpp"]
    subprocess.run([*command, *SUPPORT.glob("platform/posix/*.cpp")], cwd=tmp_path, check=True)

    fuzzing = ["./fuzzer", "-seed=1", "-runs=400000", "-timeout=20", "-detect_leaks=0"]
    result = subprocess.run(fuzzing, cwd=tmp_path, capture_output=True, text=True, errors="replace")

    assert result.returncode == 0, result.stderr[-3000:]
    assert "Done 400000 runs" in result.stderr
