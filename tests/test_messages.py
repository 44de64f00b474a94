"""Both languages are complete, and the data files agree with the code."""

import json
import re

import pytest
from kit import REPOSITORY, STAGES, copy_kit

FILES = sorted(REPOSITORY.glob("stages/support/messages/*.json"))
FILES += sorted(REPOSITORY.glob("stages/*/checks/messages.json"))
ENTRIES = [entry for path in FILES for entry in json.loads(path.read_bytes()).items()]
MESSAGES = dict(ENTRIES)
CODE = "".join(path.read_text("utf-8") for path in REPOSITORY.glob("stages/**/*.[ch]pp"))


def is_chinese(text):
    return re.search("[\u4e00-\u9fff]", text) is not None


def test_no_key_stands_twice():
    assert len(MESSAGES) == len(ENTRIES)


def test_every_message_has_both_languages_with_the_same_slots():
    for key, texts in ENTRIES:
        if " " in key:  # a check's name is its own English
            assert texts.keys() == {"zh"}, key
            texts = texts | {"en": key}
        assert texts.keys() == {"en", "zh"}, key
        slots = [set(re.findall(r"\{\w+\}", texts[language])) for language in texts]
        assert slots[0] == slots[1], key
        assert is_chinese(texts["zh"]) or len(texts["en"].split()) <= 3, key


def test_every_key_in_the_code_has_a_message():
    families = "|".join({key.partition(".")[0] for key in MESSAGES if re.match(r"\w+\.\w", key)})
    keys = set(re.findall(rf'"((?:{families})\.[a-z][a-z_.-]*[a-z])"', CODE))
    keys = {key for key in keys if not key.endswith((".hpp", ".cpp", ".json", ".txt"))}
    assert len(keys) > 150
    assert keys - MESSAGES.keys() == set()


def test_every_check_has_a_name_in_both_languages():
    names = set(re.findall(r'^ *TEST_CASE\(\s*"(.*?)"', CODE, re.MULTILINE))
    students_own = "".join(
        path.read_text() for path in REPOSITORY.glob("stages/*/checks/starter.txt")
    )
    assert len(names) > 90
    assert {name for name in names if name not in students_own} - MESSAGES.keys() == set()


def test_every_mistake_is_blamed_explained_and_has_a_wrong_answer():
    explained = {key.split(".")[1] for key in MESSAGES if key.startswith("mistake.")}
    answered = {path.name.partition(".")[0] for path in REPOSITORY.glob("reference/*/mistakes/*")}
    assert explained == answered - {"constant", "unnamed"}
    for name in explained:
        assert f'"{name}"' in CODE
        assert {f"mistake.{name}", f"mistake.{name}.title"} <= MESSAGES.keys()
        assert "`" not in str(MESSAGES[f"mistake.{name}.title"]), "the reports show it as it is"


@pytest.mark.parametrize("stage", STAGES)
def test_a_stage_has_its_title_and_three_hints_in_both_languages(stage):
    facts = json.loads((REPOSITORY / "stages" / stage / "checks/stage.json").read_bytes())
    assert len(facts["hints"]["en"]) == len(facts["hints"]["zh"]) == 3
    assert facts["title"]["en"] and all(
        map(is_chinese, [facts["title"]["zh"], *facts["hints"]["zh"]])
    )


def test_the_list_of_given_headers_is_up_to_date(tmp_path):
    script = "stages/support/cmake/given_headers.cmake"
    copy = copy_kit(tmp_path, ["stages"])
    assert copy.run("cmake", "-P", script).returncode == 0
    listed = script.replace(".cmake", ".txt")
    assert (tmp_path / listed).read_text() == (REPOSITORY / listed).read_text(), (
        f"cmake -P {script}"
    )


def test_the_kits_cpp_is_ascii():
    # MSVC on a Chinese code page lets a UTF-8 comment swallow the next line.
    assert CODE.isascii()
