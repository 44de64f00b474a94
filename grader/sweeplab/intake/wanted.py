"""What intake looks for, and what it knows to be the kit's own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sweeplab.intake.names import StageNames
from sweeplab.intake.sources import essence
from sweeplab.kit import Kit, Stage


@dataclass(frozen=True)
class Wanted:
    stages: tuple[Stage, ...]
    names: StageNames  # of the kit's other stages too, whose files are no surprise
    starters: Mapping[str, str]  # the essence of each, by stage id
    given_files: frozenset[str]  # suite.cpp and the like


def wanted_from(stages: Sequence[Stage], kit: Kit) -> Wanted:
    every_stage = list({stage.id: stage for stage in (*kit.stages, *stages)}.values())
    starters = {
        stage.id: essence(kit.starter(stage).read_text(encoding="utf-8"))
        for stage in stages
        if kit.starter(stage).is_file()
    }
    given = {path.name for path in kit.root.glob("stages/[0-9]*/**/*.cpp")}
    given -= {stage.file_name for stage in every_stage}
    return Wanted(tuple(stages), StageNames(every_stage), starters, frozenset(given))
