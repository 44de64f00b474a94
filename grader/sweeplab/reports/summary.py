"""What the class as a whole did, and what it misunderstood."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sweeplab.results import MistakeInfo, Results, StageInfo, StageResult, StudentResult
from sweeplab.text.notes import Language, translate

BANDS = 10


@dataclass(frozen=True)
class CriterionSummary:
    title: str
    met: int  # by so many students


@dataclass(frozen=True)
class StageSummary:
    stage: StageInfo
    counts: Mapping[str, int]  # by status
    criteria: tuple[CriterionSummary, ...] = ()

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
    low: int  # in percent of the full score
    high: int
    count: int


def summarise_stages(results: Results) -> list[StageSummary]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    met: dict[str, Counter[str]] = defaultdict(Counter)
    for student in results.students:
        for stage in student.stages:
            counts[stage.id][stage.status] += 1
            # A lone criterion would only repeat the pass rate.
            for criterion in stage.counted_criteria if len(stage.criteria) > 1 else ():
                met[stage.id][criterion.title] += criterion.met
    return [
        StageSummary(
            stage,
            counts[stage.id],
            tuple(CriterionSummary(*each) for each in met[stage.id].items()),
        )
        for stage in results.stages
    ]


def hardest_stage(stages: Sequence[StageSummary]) -> StageSummary | None:
    """Where most students tried and did not pass."""
    return max((each for each in stages if each.stuck), key=lambda each: each.stuck, default=None)


def summarise_mistakes(results: Results) -> list[MistakeSummary]:
    """The most widespread first; among equals, the named one that the course meets first."""
    seen: dict[str, list[tuple[StudentResult, StageResult]]] = defaultdict(list)
    for student in results.students:
        for stage in student.stages:
            for mistake in faults_of(stage):
                seen[mistake].append((student, stage))
    summaries = [
        MistakeSummary(
            id=mistake,
            info=results.mistakes.get(mistake) or _unnamed(cases[0][1], results.language),
            stages=tuple(sorted({stage.id for _, stage in cases})),
            students=tuple({student.id: student for student, _ in cases}.values()),
            picture=_typical_picture(mistake, [stage for _, stage in cases]),
        )
        for mistake, cases in seen.items()
    ]
    return sorted(
        summaries,
        key=lambda each: (-len(each.students), each.id not in results.mistakes, each.stages),
    )


def faults_of(stage: StageResult) -> tuple[str, ...]:
    """Its mistakes. Failures that have no name are counted too, since a class can share one."""
    if stage.mistakes:
        return stage.mistakes
    return {"failed": (f"unnamed-{stage.id}",), "compile_error": ("uncompiled",)}.get(
        stage.status, ()
    )


def _unnamed(stage: StageResult, language: Language) -> MistakeInfo:
    key = f"class.unnamed-{stage.status}"
    title = translate(language, f"{key}.title", stage=stage.id[:2])
    return MistakeInfo(title=title, explanation=translate(language, key))


def _typical_picture(mistake: str, stages: Sequence[StageResult]) -> str:
    # A stage's picture shows its first mistake only.
    pictures = Counter(s.picture for s in stages if s.picture and faults_of(s)[0] == mistake)
    return min(pictures, key=lambda picture: (-pictures[picture], len(picture)), default="")


def score_bands(scores: Sequence[float], max_score: float) -> list[Band]:
    """Tenths of the full score. The last band holds full marks and anything above."""
    top = max_score or max(scores, default=0) or 1
    counts = Counter(min(int(round(score * BANDS / top, 6)), BANDS - 1) for score in scores)
    return [Band(100 * i // BANDS, 100 * (i + 1) // BANDS - 1, counts[i]) for i in range(BANDS)]
