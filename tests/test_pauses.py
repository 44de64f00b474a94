"""A pause costs no time in a check, and is real in the student's game."""

import pytest
from game.player import CORE, play
from kit import with_first_statement

HEADERS = "".join(f"#include <{name}>\n" for name in ("chrono", "ctime", "thread", "unistd.h"))
# Each alone would outlast the check's time limit.
EVERY_PAUSE = """
    using namespace std::chrono;
    std::this_thread::sleep_for(hours(1));
    std::this_thread::sleep_until(steady_clock::now() + hours(1));
    std::this_thread::sleep_until(system_clock::now() + hours(1));
    sleep(3600);
    usleep(999'999);
    const timespec hour{3600, 0};
    nanosleep(&hour, nullptr);"""


def test_no_kind_of_pause_holds_up_a_check(kit):
    verdict = kit.check("09", HEADERS + with_first_statement("09", "toggle_flag", EVERY_PAUSE))
    assert verdict["status"] == "passed", verdict["feedback"]


@pytest.mark.full
def test_the_students_game_still_pauses(kit):
    # timespec_get is a clock that a skipped pause does not move.
    pause = """timespec before{}, after{};
        timespec_get(&before, TIME_UTC);
        std::this_thread::sleep_for(std::chrono::seconds(1));
        timespec_get(&after, TIME_UTC);
        out << (after.tv_sec > before.tv_sec ? "paused" : "hurried");"""
    kit.solve(*CORE)
    kit.write("07", HEADERS + with_first_statement("07", "play_round", pause))
    assert "paused" in play(kit, typing="1\n")
