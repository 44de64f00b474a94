"""What the class as a whole did, and what it misunderstood."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sweeplab.results import MistakeInfo, Results, StageInfo, StageResult, StudentResult

BANDS = 10


@dataclass(frozen=True)
class StageSummary:
    stage: StageInfo
    counts: Mapping[str, int]  # by status

    @property
    def tried(self) -> int:
        return self.counts["passed"] + self.stuck

    @property
    def stuck(self) -> int:
        return self.counts["failed"] + self.counts["compile_error"]

    @property
    def untried(self) -> int:
        return self.counts["not_started"] + self.counts["missing"]

    @property
    def judged(self) -> int:
        return self.tried + self.untried


@dataclass(frozen=True)
class MistakeSummary:
    id: str
    info: MistakeInfo
    stages: tuple[str, ...]
    students: tuple[StudentResult, ...]
    picture: str


@dataclass(frozen=True)
class Band:
    low: float
    high: float
    count: int


def summarise_stages(results: Results) -> list[StageSummary]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for student in results.students:
        for stage in student.stages:
            counts[stage.id][stage.status] += 1
    return [StageSummary(stage, counts[stage.id]) for stage in results.stages]


def hardest_stage(stages: Sequence[StageSummary]) -> StageSummary | None:
    """Where most students tried and did not pass."""
    return max((each for each in stages if each.stuck), key=lambda each: each.stuck, default=None)


def summarise_mistakes(results: Results) -> list[MistakeSummary]:
    """The most widespread first; among equals, the one that the course meets first."""
    seen: dict[str, list[tuple[StudentResult, StageResult]]] = defaultdict(list)
    for student in results.students:
        for stage in student.stages:
            for mistake in stage.mistakes:
                seen[mistake].append((student, stage))
    summaries = [
        MistakeSummary(
            id=mistake,
            info=results.mistakes[mistake],
            stages=tuple(sorted({stage.id for _, stage in cases})),
            students=tuple({student.id: student for student, _ in cases}.values()),
            picture=_typical_picture(mistake, [stage for _, stage in cases]),
        )
        for mistake, cases in seen.items()
    ]
    return sorted(summaries, key=lambda each: (-len(each.students), each.stages, each.id))


def _typical_picture(mistake: str, stages: Sequence[StageResult]) -> str:
    # A stage's picture shows its first mistake only.
    pictures = Counter(s.picture for s in stages if s.picture and s.mistakes[0] == mistake)
    return min(pictures, key=lambda picture: (-pictures[picture], len(picture)), default="")


def score_bands(scores: Sequence[float], max_score: float) -> list[Band]:
    """Tenths of the full score. The last band holds full marks and anything above."""
    top = max_score or max(scores, default=0) or 1
    counts = Counter(min(int(round(score * BANDS / top, 6)), BANDS - 1) for score in scores)
    return [Band(top * i / BANDS, top * (i + 1) / BANDS, counts[i]) for i in range(BANDS)]
