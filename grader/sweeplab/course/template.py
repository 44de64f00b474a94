"""The course file that `sweeplab init` writes."""

from collections.abc import Sequence
from pathlib import Path
from string import Template

from sweeplab.course.selection import parse_stage_range
from sweeplab.kit import Kit, Stage
from sweeplab.text.notes import Language, translate
from sweeplab.verdict import Limits

CLASSIC_STAGES = "01-08,13"
CLASSIC_TOTAL = 100


def new_course_text(kit: Kit, file: str, language: Language, timezone: str, seed: str) -> str:
    classic = parse_stage_range(CLASSIC_STAGES, kit.stages)
    template = Path(__file__).with_name("template.toml").read_text(encoding="utf-8")
    return Template(template).substitute(
        file=file,
        language=language,
        timezone=timezone,
        seed=seed,
        title=translate(language, "course.title"),
        cpu_seconds=f"{Limits.cpu_seconds:g}",
        compile_seconds=f"{Limits.compile_seconds:g}",
        memory_mb=Limits.memory_mb,
        stages="\n".join(f"{key} = {points}" for key, points in _share_out(classic).items()),
        extra_credit="\n".join(f"# {s.id} = {s.points}" for s in kit.stages if s not in classic),
    )


def _share_out(stages: Sequence[Stage]) -> dict[str, int]:
    """Whole points in the kit's proportions, adding up to the classic total."""
    total = sum(stage.points for stage in stages)
    exact = {stage.id: stage.points * CLASSIC_TOTAL / total for stage in stages}
    whole = {key: int(share) for key, share in exact.items()}
    by_remainder = sorted(exact, key=lambda key: whole[key] - exact[key])
    for key in by_remainder[: CLASSIC_TOTAL - sum(whole.values())]:
        whole[key] += 1
    return whole
