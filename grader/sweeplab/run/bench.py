"""One stage's judge, with what makes its verdicts fair and remembered."""

import threading
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from pydantic import TypeAdapter

from sweeplab.cache import Store, digest
from sweeplab.errors import GraderFault
from sweeplab.run.floor import Floor
from sweeplab.run.judge import Finding, Judge, Standard
from sweeplab.run.referee import Ruling
from sweeplab.submission import SourceFile
from sweeplab.text.notes import note
from sweeplab.verdict import StageVerdict

_VERDICT = TypeAdapter(StageVerdict)


class Bench:
    def __init__(self, judge: Judge, starter: str, store: Store, key: str, floor: Floor) -> None:
        """`key` stands for all that can change a verdict, other than the student's file."""
        self._judge = judge
        self._starter = starter.split()
        self._store = store
        self._key = key
        self._floor = floor
        self._lock = threading.Lock()
        self._in_hand: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()
        self.standard = self._standard()

    def verdict(self, file: SourceFile | None) -> StageVerdict:
        name = self._judge.stage.file_name
        if file is None:
            verdict = self._judge.plain_verdict("missing", note("engine.missing", file=name))
        elif file.text.split() == self._starter:
            verdict = self._judge.plain_verdict("not_started", note("engine.starter", file=name))
        else:
            try:
                return self._remembered(file.text)
            except (GraderFault, OSError) as fault:
                verdict = self._judge.plain_verdict("grader_error", note("engine.fault"))
                verdict = replace(verdict, feedback=f"{verdict.feedback}\n\n{fault}")
        return replace(verdict, checks_total=len(self.standard.ruling.checks))

    def _standard(self) -> Standard:
        key = digest(self._key, "standard")
        if kept := self._store.get(key):
            ruling, _, answers = kept.partition(b"\n")
            return Standard(Ruling.model_validate_json(ruling), answers)
        standard = self._judge.set_standard()
        self._store.put(key, standard.ruling.model_dump_json().encode() + b"\n" + standard.answers)
        return standard

    def _remembered(self, text: str) -> StageVerdict:
        key = digest(self._key, "verdict", text)
        with self._lock:
            turn = self._in_hand.setdefault(key, threading.Semaphore())
        with turn:  # two students with one file wait for one verdict
            if kept := self._store.get(key):
                return _VERDICT.validate_json(kept)
            verdict = self._decide(text)
            self._store.put(key, _VERDICT.dump_json(verdict))
            return verdict

    def _decide(self, text: str) -> StageVerdict:
        with suppress(GraderFault), self._floor.shared():
            finding = self._judge.judge(text, self.standard)
            if not finding.doubtful:
                return self._confirmed(finding)
        with self._floor.alone():
            finding = self._judge.judge(text, self.standard)
            if finding.starved:
                raise GraderFault("The machine was too busy with other programs to run the checks.")
            return self._confirmed(finding)

    def _confirmed(self, finding: Finding) -> StageVerdict:
        # A broken compiler or sanitizer looks just like a file in which nothing works.
        verdict = finding.verdict
        if finding.doubtful or (verdict.checks_passed == 0 and verdict.status != "not_started"):
            self._judge.check_machine(self.standard)
        return verdict
