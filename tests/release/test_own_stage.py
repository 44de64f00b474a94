"""A stage that an instructor wrote from the manual of 0.1, and its credit of that time."""

import shlex
import shutil
import subprocess

import pytest
from kit import REPOSITORY, copy_kit
from released import FIXTURES, STAGES, answer, read_json, restore_progress, starter, succeed

OWN = FIXTURES / "own_stage"
SCORES = read_json(OWN / "scores.json")
ANSWERS = {path.stem: path for path in (*OWN.glob("reference/**/*.cpp"), OWN / "stage/starter.txt")}
STAGE = "17-corner-count"


def add_own_stage(root, stage):
    shutil.copytree(OWN / "stage", root / "stages" / stage)
    shutil.copytree(OWN / "reference", root / "reference" / stage)


@pytest.fixture
def new_kit(tmp_path):
    kit = copy_kit(tmp_path / "kit")
    add_own_stage(kit.root, STAGE)
    return kit


@pytest.fixture
def old_checkout(tmp_path):
    root = shutil.copytree(FIXTURES / "checkout", tmp_path / "checkout")
    for folder in (root / "stages").iterdir():
        name = STAGES[folder.name]["file"]
        for copy in (name, "starter.txt"):
            (folder / copy).write_bytes(starter(folder.name))
        (root / "reference" / folder.name).mkdir(parents=True)
        (root / "reference" / folder.name / name).write_bytes(answer(folder.name))
    add_own_stage(root, "16-corner-count")
    return root


def graded(kit_root, stages, folder):
    """By student, the stages' results. Each has one answer to the own stage, and a right 04."""
    for name, path in ANSWERS.items():
        (folder / "class" / name).mkdir(parents=True)
        shutil.copy(path, folder / "class" / name / "corner_count.cpp")
        shutil.copy(FIXTURES / "answers/mine_counting.cpp", folder / "class" / name)
    succeed("grade", "class", "--stages", stages, "--out", "out", cwd=folder, SWEEPLAB_KIT=kit_root)
    return {
        student["id"]: [
            {key: stage[key] for key in ("status", "score", "mistakes")}
            for stage in student["stages"]
        ]
        for student in read_json(folder / "out/results.json")["students"]
    }


def test_ctest_finds_it_and_its_suite_compiles(new_kit):
    new_kit.configure("-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DSWEEPLAB_SANITIZERS=OFF")
    assert STAGE in new_kit.ctest("-N").stdout
    commands = read_json(new_kit.build / "compile_commands.json")
    suite = next(each for each in commands if f"/checks-{STAGE}.dir/" in each["command"])
    command = [*shlex.split(suite["command"]), "-fsyntax-only"]
    result = subprocess.run(command, cwd=suite["directory"], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_sweeplab_kit_finds_it_in_an_old_checkout(old_checkout, tmp_path):
    add_on = tmp_path / "solution.zip"
    succeed("handout", "--release", "16", "--out", add_on, SWEEPLAB_KIT=old_checkout)
    shutil.unpack_archive(add_on, tmp_path / "unpacked")
    solution = tmp_path / "unpacked/released/16-corner-count/corner_count.cpp"
    assert solution.read_bytes() == ANSWERS["corner_count"].read_bytes()


@pytest.mark.full
def test_it_keeps_its_credit_as_16_in_an_old_checkout(old_checkout, tmp_path):
    passed = {"status": "passed", "score": 8, "mistakes": []}
    expected = {name: [passed, result] for name, result in SCORES.items()}
    assert graded(old_checkout, "04,16", tmp_path) == expected


@pytest.mark.full
def test_it_keeps_its_credit_as_17_in_the_new_kit(new_kit, tmp_path):
    expected = {name: [result] for name, result in SCORES.items()}
    assert graded(new_kit.root, "17", tmp_path) == expected


def pull_into_an_old_folder(kit):
    """Leaves the build folder as 0.1 configured it, and the kit's files newer than that."""
    kit.configure()
    for template in FIXTURES.glob("build/*.in"):
        text = template.read_text("utf-8").replace("@kit@", str(kit.root))
        (kit.build / template.stem).write_text(text.replace("@cmake@", shutil.which("cmake")))
    shutil.copytree(FIXTURES / "build/stamps", kit.build / "stamps", dirs_exist_ok=True)
    restore_progress(kit)
    shutil.copyfile(REPOSITORY / "CMakeLists.txt", kit.root / "CMakeLists.txt")


@pytest.mark.full
def test_ctest_judges_it_as_17_in_a_build_folder_of_the_release(new_kit):
    """Two promises in one test, since each needs a build of its own."""
    pull_into_an_old_folder(new_kit)
    result = new_kit.ctest("-R", "01")
    assert result.returncode == 0, result.stdout
    assert "2 of " in result.stdout  # stage 02 still counts as passed

    for name, path in ANSWERS.items():
        shutil.copyfile(path, new_kit.root / "stages" / STAGE / "corner_count.cpp")
        result = new_kit.ctest("-R", STAGE)
        verdict, expected = read_json(new_kit.build / f"progress/{STAGE}.json"), SCORES[name]
        assert (verdict["status"], verdict["mistakes"]) == (
            expected["status"],
            expected["mistakes"],
        ), result.stdout
        assert (result.returncode == 0) == (expected["status"] == "passed")
