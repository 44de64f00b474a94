"""Sample answers, and short ways to look at what intake made of them."""

from hypothesis import settings
from intake.downloads import KIT, STAGES

STAGE, OTHER_STAGE = "04-mine-counting", "01-padded-board"
NAME = "mine_counting.cpp"
HOME = f"stages/{STAGE}/{NAME}"
TEXT = '#include "mine_counting.hpp"\n// 统计周围八个格子里的地雷\nint answer;\n'
ANSWER = TEXT.encode()
DRAFT = b'#include "mine_counting.hpp"\nint draft;\n'
STARTER = KIT.starter(STAGES[STAGE]).read_bytes()

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def graded(submission):
    file = submission.files.get(STAGE)
    return file and file.text.encode()


def keys(notes):
    """Rendering them as well proves that each has its values, in both languages."""
    for note in notes:
        assert note.render("en") != note.render("zh")
    return [note.key.partition(".")[2] for note in notes]


def by_id(download):
    return {submission.id: submission for submission in download.submissions}
