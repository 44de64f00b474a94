from datetime import datetime, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st
from intake.answers import seeded

from sweeplab.text.times import day_comes_first, parse_time


@pytest.mark.parametrize(
    "text",
    [
        "2026-02-03 15:07",
        "2026-02-03T15:07:00",
        "2026/2/3 15:07",
        "Feb 3, 2026 307 PM",
        "Tuesday, 3 February 2026, 3:07 PM",
        "Tuesday, February 3, 2026, 3:07\u202fp.m.",
        "mardi 3 février 2026, 15:07",
        "martes, 3 de febrero de 2026, 15:07",
        "Dienstag, 3. Februar 2026, 15:07",
        "2026年02月3日 星期二 15:07",
        "2026年2月3日 下午3:07",
        "03.02.2026 15:07",
        "46056.62986111111",
    ],
)
def test_a_time_is_read_in_many_forms(text):
    assert parse_time(text) == datetime(2026, 2, 3, 15, 7)


@pytest.mark.parametrize(
    "text",
    ["", "-", "2026-02-03", "03/02/2026 15:07", "2026-02-30 10:00", "3 marraskuuta 2026 15.07"],
)
def test_a_time_in_doubt_is_not_guessed(text):
    assert parse_time(text) is None


def test_one_date_can_settle_the_order_for_the_rest():
    assert parse_time("03/02/2026 12:07 AM", day_comes_first(["13/02/2026"])).month == 2
    assert parse_time("03/02/2026 12:07 AM", day_comes_first(["02/13/2026"])) == datetime(
        2026, 3, 2, 0, 7
    )


@pytest.mark.parametrize("ending", ["04:00:00.000 -08:00", "20:00+0800", "12:00:00Z", "12:00 UTC"])
def test_an_offset_is_kept(ending):
    assert parse_time(f"2026-02-03 {ending}") == datetime(2026, 2, 3, 12, tzinfo=timezone.utc)


@seeded
@given(
    st.datetimes(datetime(2001, 1, 1), datetime(2099, 1, 1)),
    st.sampled_from(["%b %d, %Y %I%M %p", "%A, %d %B %Y, %I:%M %p", "%Y年%m月%d日 %H:%M"]),
)
def test_a_written_time_is_read_back(time, form):
    assert parse_time(time.strftime(form)) == time.replace(second=0, microsecond=0)
