"""What a student's file includes at home, it includes in the grader."""

from dataclasses import replace

from engine_support import counting, fresh, source

STAGE = "04-mine-counting"


def judge(engine, text, includes):
    files = {name: replace(source(body), path=name) for name, body in includes.items()}
    return engine.graders[STAGE].verdict(replace(source(text), includes=files))


def test_a_header_of_ones_own_is_compiled_and_counts_for_the_cache(engine):
    text = counting('#include "../common/我的 sizes.h"', counted="count += extra;")
    outer = {"../common/我的 sizes.h": '#include "more.h"\n'}
    assert judge(engine, text, outer | {"more.h": "const int extra = 0;"}).status == "passed"
    assert judge(engine, text, outer | {"more.h": "const int extra = 1;"}).status == "failed"


def test_an_earlier_stages_file_may_be_included(engine, kit, stages):
    name = "../01-padded-board/padded_board.cpp"
    text = counting(f'#include "{name}"\n#include "../01-padded-board/padded_board.hpp"')
    assert judge(engine, text, {name: kit.reference_text(stages[0])}).status == "passed"


def test_an_edited_given_header_is_not_used_and_the_student_is_told(engine):
    edited = {"mine_counting.hpp": fresh("constexpr int extra = 0;")}
    verdict = judge(engine, counting(counted="count += extra;"), edited)
    assert verdict.status == "compile_error"
    assert "was edited" in verdict.notes[0].render("en")
