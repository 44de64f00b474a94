"""Classroom 50 runs this in a student's checkout. It needs only Python, a compiler and CMake.

It puts the student's stage files into a fresh handout, runs ctest, and writes result.json and
release-body.md.
"""

import codecs
import json
import math
import os
import re
import subprocess
import sys
import tempfile
import zipfile
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

BUNDLE = Path(__file__).resolve().parent
LONGEST_FEEDBACK = 6000  # characters for a stage, so that all fit one GitHub release
HEADERS = {".h", ".hpp", ".hh", ".hxx", ".inc", ".inl"}
SOURCES = {".c", ".cpp", ".cc", ".cxx"}
NOT_THE_STUDENTS = {".git", "backups", "build", "build-ide", "out", "reference", "released"}


def find_files(stage: str, name: str) -> list[Path]:
    """First the one that counts: that in its stage's folder, else the shallowest."""
    found = [
        path
        for path in Path().rglob("*")
        if path.name.lower() == name
        and path.is_file()
        and not path.is_symlink()
        and NOT_THE_STUDENTS.isdisjoint(path.parts)
    ]
    return sorted(found, key=lambda path: (path.parent.name != stage, len(path.parts), path))


def doubts_of(plan: dict[str, Any]) -> list[str]:
    """Where it is not certain that the work which the student meant is checked."""
    doubts, texts = [], plan["texts"]
    for stage in plan["tests"]:
        name = plan["files"][stage]
        if not name:
            continue
        found = find_files(stage, name)
        if not found and stage not in plan["extra_credit"]:
            doubts.append(texts["no-file"].format(name=name))
        if others := [str(path) for path in found if path.read_bytes() != found[0].read_bytes()]:
            doubts.append(texts["other-copies"].format(path=found[0], others=", ".join(others)))
    return doubts


def for_the_compiler(content: bytes) -> bytes:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace").encode()
    return content


def copy_code(source: Path, pattern: str, suffixes: set[str], target: Path) -> None:
    for path in source.glob(pattern):
        place = path.relative_to(source)
        is_code = path.suffix.lower() in suffixes and "checks" not in place.parts
        if is_code and path.is_file() and not path.is_symlink():
            (target / place).parent.mkdir(parents=True, exist_ok=True)
            (target / place).write_bytes(for_the_compiler(path.read_bytes()))


def lay_out(kit: Path, files: dict[str, str]) -> None:
    with zipfile.ZipFile(BUNDLE / "handout.zip") as handout:
        handout.extractall(kit)
    for stage, name in files.items():
        folder = kit / "stages" / stage
        if not name:  # a whole program, which is all the code in its stage's folder
            copy_code(Path("stages", stage), "**/*", HEADERS | SOURCES, folder)
        elif found := find_files(stage, name):
            own = found[0]
            (folder / name).write_bytes(for_the_compiler(own.read_bytes()))
            # Their copies of the given headers too, as ctest saw them at home.
            copy_code(own.parent, "**/*" if own.parent.name == stage else "*", HEADERS, folder)
        released = Path("released", stage, name)
        if released.is_file():
            (kit / released).parent.mkdir(parents=True)
            (kit / released).write_bytes(released.read_bytes())


def run_checks(kit: Path, stages: list[str], language: str) -> None:
    # The runner's tokens are no business of the student's code.
    environment = {name: os.environ[name] for name in ("PATH", "CXX") if name in os.environ}
    environment["SWEEPLAB_LANG"] = language
    subprocess.run(["cmake", "-B", "build"], cwd=kit, env=environment, check=True)
    chosen = f"^({'|'.join(stages)})$"
    ctest = ["ctest", "--test-dir", "build", "-R", chosen]
    subprocess.run(ctest, cwd=kit, env=environment, check=False)


def tests_of(planned: list[dict[str, Any]], verdict: dict[str, Any]) -> list[dict[str, Any]]:
    """The credit is the referee's. A stage that did not run has no criteria, and earns none."""
    credits = {each["id"]: each["credit"] for each in verdict.get("criteria", [])}
    tests = []
    for test in planned:
        credit = 1 if verdict["status"] == "passed" else credits.get(test["criterion"], 0)
        tests.append(
            {
                "test-name": test["name"],
                "passed": credit == 1,
                "score": math.floor(test["points"] * credit + 1e-9),
                "max-score": test["points"],
            }
        )
    next((test for test in tests if not test["passed"]), tests[0])["output"] = verdict["feedback"]
    return tests


def counted(tests: dict[str, list[dict[str, Any]]], optional: list[str]) -> list[dict[str, Any]]:
    """Any failed test marks the whole run as failed, which extra credit must not do."""
    return [
        test
        for stage, own in tests.items()
        for test in own
        if test["passed"] or stage not in optional
    ]


def as_text(text: str) -> list[str]:
    """The fence is longer than any run of backticks inside, so that a student's words stay text."""
    fence = "```" + max(re.findall("`+", text), default="")
    return ["", f"{fence}text", text.rstrip(), fence]


def release_body(
    result: dict[str, Any], tests: dict[str, list[dict[str, Any]]], plan: dict[str, Any]
) -> str:
    """What the student reads. The platform's own text would leave the feedback out."""
    lines = [f"## {result['score']} / {result['max-score']}", "", plan["texts"]["advisory"]]
    if doubts := doubts_of(plan):
        lines += ["", plan["texts"]["in-doubt"], *as_text("\n".join(doubts)[:LONGEST_FEEDBACK])]
    for own in tests.values():
        lines.append("")
        for test in own:
            mark, points = "x" if test["passed"] else " ", f"{test['score']} / {test['max-score']}"
            lines.append(f"- [{mark}] {test['test-name']} ({points})")
        for test in own:
            if not test["passed"] and (feedback := test.get("output", "")[:LONGEST_FEEDBACK]):
                lines += as_text(feedback)
    return "\n".join(lines) + "\n"


def submitted_at() -> str:
    """The commit's time, else the tag's, so that a regrade does not make anyone late."""
    log = subprocess.run(["git", "log", "-1", "--format=%ct"], capture_output=True, check=False)
    tagged = re.search(r"(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\dZ)", os.environ["SUBMISSION_TAG"])
    if log.returncode == 0:
        moment = datetime.fromtimestamp(int(log.stdout), timezone.utc)
    elif tagged:
        return ":".join(tagged.groups())
    else:
        moment = datetime.now(timezone.utc)
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")


def result_of(tests: list[dict[str, Any]]) -> dict[str, Any]:
    return {
        "schema": "classroom50/result/v1",
        "classroom": os.environ["CLASSROOM"],
        "assignment": os.environ["ASSIGNMENT"],
        "assignment_type": os.environ["ASSIGNMENT_TYPE"],
        "owner": os.environ["OWNER"],
        "submission": os.environ["SUBMISSION_TAG"],
        "commit": os.environ["COMMIT_URL"],
        "release": os.environ["RELEASE_URL"],
        "review": os.environ.get("REVIEW_URL") or os.environ["COMMIT_URL"],
        "datetime": submitted_at(),
        "score": sum(test["score"] for test in tests),
        "max-score": sum(test["max-score"] for test in tests),
        "tests": tests,
    }


def main() -> None:
    plan = json.loads((BUNDLE / "assignment.json").read_text(encoding="utf-8"))
    result_file, body_file = Path("result.json"), Path("release-body.md")
    for path in (result_file, body_file):
        path.unlink(missing_ok=True)  # one that was committed is not ours
    with tempfile.TemporaryDirectory() as folder:
        kit = Path(folder)
        lay_out(kit, plan["files"])
        run_checks(kit, list(plan["tests"]), plan["language"])
        tests = {}
        for stage, planned in plan["tests"].items():
            verdict = (kit / "build" / "progress" / f"{stage}.json").read_bytes()
            tests[stage] = tests_of(planned, json.loads(verdict.decode(errors="replace")))
    result = result_of(counted(tests, plan["extra_credit"]))
    body_file.write_text(release_body(result, tests, plan), encoding="utf-8", errors="replace")
    result_file.write_text(json.dumps(result, indent=2), encoding="utf-8")


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as error:
        # The platform records a failed exit as its own error, not as a zero.
        sys.exit(f"The checks could not run: {error}. The runner needs g++, make and CMake.")
