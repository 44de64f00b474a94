"""Having the kit's tracer set questions on a file that passed, in the sandbox."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from sweeplab.cache import digest
from sweeplab.compiling.built_kit import Announce
from sweeplab.engine import Engine
from sweeplab.judging.judge import Judge
from sweeplab.judging.seeds import stage_seed
from sweeplab.kit import Stage
from sweeplab.results import StudentResult
from sweeplab.sandbox.job import Budget, Job
from sweeplab.submission import SourceFile, Submission

LEAST_QUESTIONS = 3
MOST_LINES = 150  # of code, that one page holds beside the questions
_ANSWERS = "questions.json"
_BUDGET = Budget(cpu_seconds=40, wall_seconds=300, memory_mb=1024, output_bytes=4096)


class Question(BaseModel):
    text: str = Field(max_length=400)
    answer: str = Field(max_length=400)
    needs_reading: bool  # or follows from the stage's rules alone


class Exercise(BaseModel):
    given: str = Field(max_length=2000)  # the call and its boards
    questions: list[Question] = Field(max_length=10)


_EXERCISES = TypeAdapter(list[Exercise])


@dataclass(frozen=True)
class Sheet:
    student: StudentResult
    stage: Stage
    source: str
    exercises: Sequence[Exercise]

    @property
    def questions(self) -> list[Question]:
        return [question for exercise in self.exercises for question in exercise.questions]

    @property
    def worth(self) -> int:
        return sum(question.needs_reading for question in self.questions)


def shown_lines(source: str) -> list[tuple[int, str]]:
    """With their numbers, and without what only takes room."""
    lines = enumerate(source.split("\n"), 1)
    idle = ("//", "#include")
    return [(n, line) for n, line in lines if line.strip() and not line.lstrip().startswith(idle)]


def set_questions(
    engine: Engine,
    submissions: Sequence[Submission],
    students: Sequence[StudentResult],
    jobs: int,
    announce: Announce,
) -> list[Sheet]:
    """A sheet for each student who has one. The two sequences run in step."""
    engine.built_kit.prepare_tracer(announce)

    def sheet_for(submission: Submission, student: StudentResult) -> Sheet | None:
        passed = {stage.id for stage in student.stages if stage.status == "passed"}
        stages = reversed(engine.built_kit.kit.default_stages)
        files = [(stage, submission.files[stage.id]) for stage in stages if stage.id in passed]
        best = None
        # The latest stage comes first, unless its code would not all be on the page.
        for stage, file in sorted(files, key=lambda pair: _overflows(pair[1])):
            sheet = Sheet(student, stage, file.text, _exercises(engine, stage, file, student.id))
            if sheet.worth >= LEAST_QUESTIONS:
                return sheet
            if len(sheet.questions) >= LEAST_QUESTIONS and (not best or sheet.worth > best.worth):
                best = sheet
        return best

    with ThreadPoolExecutor(jobs) as pool:
        return [sheet for sheet in pool.map(sheet_for, submissions, students) if sheet]


def _overflows(file: SourceFile) -> bool:
    return bool(file.includes) or len(shown_lines(file.text)) > MOST_LINES


def _exercises(engine: Engine, stage: Stage, file: SourceFile, student: str) -> list[Exercise]:
    built_kit, judge = engine.built_kit, engine.graders[stage.id].judge
    assert isinstance(judge, Judge)
    module = judge.builder.build_or_recall(file).module or b""
    seed = stage_seed(judge.settings.seed or "public", f"questions {stage.id} {student}")
    key = digest("questions", module, file.text, seed, judge.settings.language)
    if (written := built_kit.store.get(key)) is None:
        earlier = built_kit.kit.earlier(stage)
        own = {"module.so": module, stage.file_name: file.text.encode(errors="replace")}
        inputs = judge.referee.earlier_modules | own
        command = (
            *(str(built_kit.tracer), "--questions", _ANSWERS, "--kit", str(built_kit.source)),
            *("--stage", stage.id, "--source", stage.file_name, "--module", "./module.so"),
            *("--seed", str(seed), "--language", judge.settings.language),
            *(word for each in earlier for word in ("--earlier", f"{each.id}=./{each.id}.so")),
        )
        reads = built_kit.reads_of(built_kit.tracer)
        job = Job(command, _BUDGET, inputs, (_ANSWERS,), reads, built_kit.hidden)
        written = engine.sandbox.run(job).files.get(_ANSWERS, b"")
        if written:
            built_kit.store.put(key, written)
    try:
        return _EXERCISES.validate_json(written)[:LEAST_QUESTIONS]
    except ValidationError:
        return []
