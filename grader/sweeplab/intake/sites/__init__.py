"""The layouts of downloads. Each module's `claim` divides a download's top among students."""

from collections.abc import Callable, Mapping, Sequence

from sweeplab.intake.sites import (
    blackboard,
    brightspace,
    canvas,
    gradescope,
    moodle,
    numbered,
    plain,
)
from sweeplab.intake.tree import Node
from sweeplab.intake.upload import Claim

# The most distinctive names first: a Blackboard file's name can also fit Canvas's pattern.
CLAIMS: Mapping[str, Callable[[Sequence[Node]], Claim]] = {
    "gradescope": gradescope.claim,
    "moodle": moodle.claim,
    "blackboard": blackboard.claim,
    "brightspace": brightspace.claim,
    "canvas": canvas.claim,
    "numbered": numbered.claim,
    "plain": plain.claim,
}
# In these any folder can pass for a student's, and no upload has a time.
HAND_MADE = ("numbered", "plain")
