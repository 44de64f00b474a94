"""From a submission's files to a verdict on each stage."""

from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from platform import uname

from sweeplab.cache import digest
from sweeplab.compiling.built_kit import Announce, BuiltKit
from sweeplab.compiling.module import ModuleBuilder
from sweeplab.compiling.own_stage import build_kit
from sweeplab.errors import GraderFault, SuiteMistake, UserError
from sweeplab.judging.base import BaseJudge
from sweeplab.judging.judge import Judge
from sweeplab.judging.machine_lock import MachineLock
from sweeplab.judging.referee import Referee
from sweeplab.judging.seeds import stage_seed
from sweeplab.judging.stage_grader import StageGrader
from sweeplab.kit import Kit, Stage
from sweeplab.programs.judge import ProgramJudge
from sweeplab.sandbox.base import Sandbox
from sweeplab.sandbox.isolation import open_sandbox, survey
from sweeplab.submission import SourceFile, Submission
from sweeplab.text.notes import note
from sweeplab.tools import find_compiler
from sweeplab.verdict import Provenance, Settings, StageVerdict, Verdicts

_OWN_CODE = ("**/*.py", "text/messages/*", "compiling/shims/*", "sandbox/supervisor/*")


class Engine:
    """Use it in a `with` block: it may own a temporary folder."""

    def __init__(
        self, kit: Kit, built_kit: BuiltKit, sandbox: Sandbox, graders: Mapping[str, StageGrader]
    ) -> None:
        self.kit = kit
        self.built_kit = built_kit  # without the own stages that are built apart
        # With them. It is built only for the tracer, which must know every stage.
        self.whole_kit = built_kit if kit == built_kit.kit else BuiltKit(kit, built_kit.compiler)
        self.sandbox = sandbox
        self.graders = graders
        toolchain = built_kit.toolchain
        self.provenance = Provenance(
            version("sweeplab"),
            self.whole_kit.kit_digest,
            toolchain.compiler_version,
            toolchain.sanitizers,
            sandbox.name,
        )

    @classmethod
    def prepare(
        cls,
        kit: Kit,
        stages: Sequence[Stage],
        settings: Settings,
        report: Announce = lambda _: None,
        *,
        one_upload: bool = False,
    ) -> "Engine":
        """Build the checks, and see that the reference earns full marks on this machine."""
        compiler = find_compiler()
        sandbox = open_sandbox(
            survey(kit, compiler), wanted=settings.sandbox, one_upload=one_upload
        )
        try:
            shared, builds = build_kit(kit, stages, compiler, report)
            return cls(kit, shared, sandbox, _graders(kit, builds, sandbox, stages, settings))
        except SuiteMistake as mistake:
            sandbox.close()
            raise SuiteMistake(
                f"{mistake}\nNobody was graded. Fix that, and run again."
            ) from mistake
        except BaseException:
            sandbox.close()
            raise

    def judge(self, files: Mapping[str, SourceFile]) -> Verdicts:
        """One verdict for each stage, in order. `files` is by stage id."""
        verdicts = (grader.verdict(files.get(stage)) for stage, grader in self.graders.items())
        return tuple(verdicts if self.provenance.sanitizers else map(_unwatched, verdicts))

    def judge_all(
        self, submissions: Sequence[Submission], jobs: int
    ) -> Generator[tuple[int, Verdicts], None, None]:
        """Each submission's index and verdicts, as it finishes. Closing this stops the work."""
        # Threads suffice: each spends its time waiting for a compiler or a suite.
        pool = ThreadPoolExecutor(jobs)
        try:
            index_of = {
                pool.submit(self.judge, submission.files): index
                for index, submission in enumerate(submissions)
            }
            for future in as_completed(index_of):
                yield index_of.pop(future), future.result()
        finally:
            self.sandbox.launcher.stop()
            pool.shutdown(cancel_futures=True)
            self.sandbox.launcher.resume()

    def kept_back_checks(self) -> int:
        """How many of the checks that the reference has just passed are in no handout."""
        places = tuple(self.kit.kept_back)
        reports = (grader.baseline.report for grader in self.graders.values())
        return sum(check.file.endswith(places) for report in reports for check in report.checks)

    def close(self) -> None:
        self.sandbox.close()

    def __enter__(self) -> "Engine":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _unwatched(verdict: StageVerdict) -> StageVerdict:
    """Without sanitizers, code that runs past an array can earn what it would lose elsewhere."""
    if not verdict.credit:
        return verdict
    return replace(verdict, concerns=(*verdict.concerns, note("engine.no-sanitizers")))


def _graders(
    kit: Kit,
    builds: Mapping[str, BuiltKit],
    sandbox: Sandbox,
    stages: Sequence[Stage],
    settings: Settings,
) -> dict[str, StageGrader]:
    machine = MachineLock()
    mistakes = {
        key.removeprefix("mistake.") for key in kit.messages() if key.startswith("mistake.")
    }
    system = uname()
    grader_version = digest(_own_code(), system.release, system.machine, sandbox.name)
    graders = {}
    try:
        for stage in stages:
            built_kit = builds[stage.id]
            shared = digest(grader_version, built_kit.key)
            # A whole program gets the same deals as at home, and may have the course's own rules.
            seed = None if stage.program else stage_seed(settings.seed, stage.id)
            rules = (stage.rules, stage.criteria) if stage.program else ()
            judge: BaseJudge
            if stage.program:
                judge = ProgramJudge(stage, settings, built_kit, sandbox)
            else:
                judge = Judge(
                    stage,
                    settings,
                    ModuleBuilder(built_kit, sandbox, stage, settings.limits, shared),
                    Referee(built_kit, sandbox, stage, settings, seed),
                    kit.reference_text(stage),
                    mistakes,
                )
            key = digest(shared, stage.id, seed, rules, settings.language, settings.limits)
            graders[stage.id] = StageGrader(judge, built_kit.store, key, machine)
    except SuiteMistake:
        raise
    except (UserError, OSError) as fault:
        raise GraderFault(
            f"{fault}\nNobody was graded. Run `sweeplab doctor`; raise the course's limits if "
            f"the machine is slow; or delete {built_kit.folder} to build the checks again."
        ) from fault
    return graders


def _own_code() -> str:
    """A new version of the grader must not repeat an old one's verdicts."""
    package = Path(__file__).parent
    paths = sorted(path for pattern in _OWN_CODE for path in package.glob(pattern))
    return digest(*(path.read_bytes() for path in paths))
