import tracemalloc
from datetime import datetime

import pytest
from intake.answers import keys

from sweeplab.roster import match
from sweeplab.submission import Submission


def upload(student, name=None, **identifiers):
    return Submission(student, name or student, {}, identifiers=identifiers)


def outcome(roster, *uploads):
    """For each upload, its row's id or else why it has none."""
    matching = match(uploads, roster)
    assert [each.id for each in matching.submissions] == [each.id for each in uploads]
    return [
        keys(each.concerns)[0] if each.id not in matching.entries else matching.entries[each.id].id
        for each in matching.submissions
    ]


@pytest.fixture
def roster(roster_of):
    return roster_of(
        "Student ID,Name,Username,Email",
        '001,"Doe, Jane",jdoe,jane@example.edu',
        "002,李伟,wei1,",
        "003,李伟,wei2,",
        "004,Rick O'Roe,rroe,",
    )


@pytest.mark.parametrize(
    ("submission", "expected"),
    [
        (upload("001"), "001"),
        (upload("JDoe"), "001"),
        (upload("Jane Doe"), "001"),
        (upload("x", email="Jane@Example.edu"), "001"),
        (upload("x", username="003"), "003"),
        (upload("x", "李伟", student_number="002"), "002"),
        (upload("x", "Li Wei", student_number="002"), "002"),
        (upload("9", "Rick ORoe", moodle_participant="9"), "004"),
        (upload("9", "oroerick", canvas_id="9"), "004"),
        (upload("x", "Jane Doe", student_number="1"), "001"),
        (upload("001", "Someone", canvas_id="001"), "nobody"),
        (upload("jane"), "nobody"),
        (upload("Jane Do"), "nobody"),
        (upload("1"), "nearly"),
        (upload("9", "李伟", brightspace_id="9"), "several"),
        (upload("x", "Jane Doe", student_number="004"), "number-and-name-differ"),
        (upload("x", "Jane Doe", student_number="009"), "only-name-fits"),
    ],
)
def test_only_what_is_certain_is_matched(roster, submission, expected):
    assert outcome(roster, submission) == [expected]


def test_those_in_doubt_are_not_called_absent(roster):
    matching = match([upload("001"), upload("李伟")], roster)
    assert [entry.id for entry in matching.undecided] == ["002", "003"]
    assert [entry.id for entry in matching.absent] == ["004"]


def test_a_row_is_never_given_twice(roster):
    assert outcome(roster, upload("001"), upload("jdoe")) == ["contested"] * 2
    assert outcome(roster, upload("Jane Doe"), upload("001")) == ["contested", "001"]


def test_the_instructor_can_settle_a_doubt(roster_of):
    roster = roster_of("学号,姓名,Sweeplab ID", "1,李伟,88", "2,李伟,77")
    uploads = [upload(user, "李伟", brightspace_id=user) for user in ("77", "88")]
    assert outcome(roster, *uploads) == ["2", "1"]


def test_zeros_that_a_spreadsheet_dropped_match_with_a_concern(roster_of):
    matching = match([upload("007")], roster_of("ID,Name", "7,Jane", "12,Rick"))
    assert matching.entries["007"].name == "Jane"
    assert keys(matching.submissions[0].concerns) == ["zeros"]


def test_a_match_brings_the_rosters_name_ids_and_time(roster_of):
    roster = roster_of(
        "Identifier,Full name,ID number,Last modified (submission)",
        'Participant 11,Jane Doe,007,"14 March 2026, 10:22 AM"',
        "Participant 12,Rick Roe,008,03/04/2026 10:22",
    )
    uploads = [upload(n, "Participant", moodle_participant=n) for n in ("11", "12")]
    jane, rick = match(uploads, roster).submissions
    assert (jane.id, jane.name, jane.concerns) == ("11", "Jane Doe", ())
    assert jane.identifiers == {"moodle_participant": "11", "student_number": "007"}
    assert jane.submitted_at == datetime(2026, 3, 14, 10, 22)
    assert (rick.submitted_at, keys(rick.concerns)) == (None, ["unknown-time"])


def test_another_assignments_worksheet_matches_nobody(roster_of):
    roster = roster_of("Identifier,Full name", "Participant 11,Jane Doe")
    assert outcome(roster, upload("5", "Jane Doe", moodle_participant="5")) == ["only-name-fits"]


def test_thousands_who_share_a_name_share_one_set_of_rows(roster_of):
    roster = roster_of("Student ID,Name", *(f"{n},Li Wei" for n in range(2000)))
    uploads = [
        Submission(f"u{n}", "Li Wei", {}, identifiers={"canvas_id": "1"}) for n in range(2000)
    ]
    tracemalloc.start()
    matching = match(uploads, roster)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (len(matching.undecided), matching.entries) == (2000, {})
    assert peak < 10_000_000  # a set for each would take 260 MB
