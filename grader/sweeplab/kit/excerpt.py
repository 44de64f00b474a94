"""The part of a kit that some of its stages need, and nothing that tells of the others."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any

from sweeplab.kit.contents import LIBRARY, SHARED_MESSAGES, Kit
from sweeplab.kit.given import included_by
from sweeplab.kit.stage import Stage, read_json

Messages = dict[str, Any]

_LINES_OF_MISTAKES = "stages/support/explain/mistake_lines.json"  # it names them, and blames none
_JUDGE = "stages/support/judge"
_FOR_EVERY_SUITE = ("harness", "referee")  # any other folder there has checks that stages share
_PLAYER = "player"  # the folder of the machinery that holds a whole program's checks
_STRING = re.compile(r'"((?:\\.|[^"\\\n])*)"')
_STRING_GOES_ON = re.compile(r'"\s*\n\s*"')
_MISTAKE = re.compile(r"mistake\.([^.]+)(?:\.title)?")


class Excerpt:
    """Files are named by their place in the kit. Nothing that is kept back is among them."""

    def __init__(self, kit: Kit, stages: Sequence[Stage]) -> None:
        self._stages = stages
        self._kit = replace(kit, kept_back={})
        self._files = self._kit.files()
        self._owners = {
            place: stage
            for stage in kit.stages
            for place in self._files
            if place.startswith(f"stages/{stage.id}/")
        }
        rest = [p for p in self._files if p not in self._owners and not p.startswith("reference/")]
        self._player = {place for place in rest if _PLAYER in PurePosixPath(place).parts}
        self._shared_checks = _shared_checks(rest)
        self._machinery = set(rest).difference(self._player, *self._shared_checks.values())

    @cached_property
    def files(self) -> dict[str, Path]:
        """The machinery's and the chosen stages' own."""
        places = self._machinery.union(*map(self._own_places, self._stages))
        return {place: self._files[place] for place in sorted(places)}

    @cached_property
    def borrowed(self) -> dict[str, Path]:
        """The headers of other stages without which `files` do not compile."""
        places = self._with_includes(self.files) - self.files.keys()
        # The build reads the header of every stage that it finds.
        headers = {_place_of(self._owners[p].header, self._owners[p]) for p in places}
        places = self._with_includes(places | headers) - self.files.keys()
        return {place: self._files[place] for place in sorted(places)}

    @cached_property
    def messages(self) -> dict[str, Messages]:
        """What each message file is to hold.

        A shared mistake that only stages name moves into the files of those stages. So no file
        depends on which other stages are chosen, and any handout can go over any other.
        """
        shared = {
            place: read_json(self._files[place])
            for place in self.files
            if PurePosixPath(place).match(f"{SHARED_MESSAGES}/*.json")
        }
        checks = self._player.union(self._owners, *self._shared_checks.values())
        of_stages = self._strings(checks) - self._strings(self._machinery - {_LINES_OF_MISTAKES})
        moving = {
            key: texts
            for place, messages in shared.items()
            if place in self._machinery
            for key, texts in _named(messages, of_stages).items()
            if _MISTAKE.fullmatch(key)
        }
        found = {
            place: {key: texts for key, texts in messages.items() if key not in moving}
            for place, messages in shared.items()
        }
        for stage in self._stages:
            found[_place_of(stage.checks / "messages.json", stage)] = self._messages(stage, moving)
        return found

    def _messages(self, stage: Stage, shared: Messages) -> Messages:
        """Its own, and those among `shared` that its checks name."""
        return _named(shared, self._strings(self._own_places(stage))) | _own_messages(stage)

    def _own_places(self, stage: Stage) -> set[str]:
        own = {place for place, owner in self._owners.items() if owner.id == stage.id}
        included = (each.name for place in own for each in included_by(self._files[place]))
        shared = [self._shared_checks.get(name.partition("/")[0], ()) for name in included]
        return own.union(*shared, self._player if stage.program else ())

    def _with_includes(self, places: Iterable[str]) -> set[str]:
        """These, and the files of stages that they include, however indirectly."""
        found = set(places)
        unread = list(found)
        while unread:
            place = unread.pop()
            for include in included_by(self._files[place]):
                candidates = (f"{folder}/{include.name}" for folder in self._include_path(place))
                header = next((each for each in candidates if each in self._files), "")
                if header in self._owners and header not in found:
                    found.add(header)
                    unread.append(header)
        return found

    def _include_path(self, place: str) -> list[str]:
        owner = self._owners.get(place)
        own = [f"stages/{owner.id}", f"stages/{owner.id}/checks"] if owner else []
        others = (f"stages/{stage.id}" for stage in self._kit.stages)
        return [str(PurePosixPath(place).parent), LIBRARY, *own, *others]

    def _strings(self, places: Iterable[str]) -> set[str]:
        """The string literals of these files, among which are the keys of their messages."""
        texts = (self._files[place].read_text("utf-8", errors="replace") for place in places)
        return {
            literal.replace('\\"', '"')
            for text in texts
            for literal in _STRING.findall(_STRING_GOES_ON.sub("", text))
        }


def _shared_checks(places: Sequence[str]) -> dict[str, set[str]]:
    """By the name of their folder, with the file of messages that has the same name."""
    found: dict[str, set[str]] = defaultdict(set)
    for path in map(PurePosixPath, places):
        if str(path.parent.parent) == _JUDGE and path.parent.name not in _FOR_EVERY_SUITE:
            messages = f"{SHARED_MESSAGES}/{path.parent.name}.json"
            found[path.parent.name] |= {str(path), messages}.intersection(places)
    return dict(found)


def _place_of(path: Path, stage: Stage) -> str:
    return path.relative_to(stage.home).as_posix()


def _own_messages(stage: Stage) -> Messages:
    path = stage.checks / "messages.json"
    return read_json(path) if path.is_file() else {}


def _named(messages: Messages, strings: set[str]) -> Messages:
    """Code names a mistake by its id, and any other message by its key."""
    return {
        key: texts
        for key, texts in messages.items()
        if (mistake[1] if (mistake := _MISTAKE.fullmatch(key)) else key) in strings
    }
