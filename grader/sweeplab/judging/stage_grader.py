"""One stage's judge, with what makes its verdicts fair and remembered."""

import threading
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from pydantic import TypeAdapter

from sweeplab.cache import Store, digest
from sweeplab.errors import GraderFault
from sweeplab.judging.base import BaseJudge, Baseline, Finding
from sweeplab.judging.machine_lock import MachineLock
from sweeplab.submission import SourceFile
from sweeplab.text.notes import note
from sweeplab.verdict import StageVerdict

_BASELINE = TypeAdapter(Baseline)
_VERDICT = TypeAdapter(StageVerdict)


class StageGrader:
    def __init__(self, judge: BaseJudge, store: Store, key: str, machine: MachineLock) -> None:
        """`key` stands for all that can change a verdict, other than the student's file."""
        self.judge = judge
        self._store = store
        self._key = key
        self._machine = machine
        self._lock = threading.Lock()
        self._in_hand: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()
        self.baseline = self._baseline()

    def verdict(self, file: SourceFile | None) -> StageVerdict:
        if file is None:
            verdict = self.judge.missing()
        else:
            try:
                return self._remembered(file)
            except (GraderFault, OSError) as fault:
                verdict = self.judge.plain_verdict("grader_error", note("engine.fault"))
                verdict = replace(verdict, feedback=f"{verdict.feedback}\n\n{fault}")
        return replace(verdict, checks_total=len(self.baseline.report.checks))

    def _baseline(self) -> Baseline:
        key = digest(self._key, "baseline")
        if kept := self._store.get(key):
            return _BASELINE.validate_json(kept)
        baseline = self.judge.set_baseline()
        self._store.put(key, _BASELINE.dump_json(baseline))
        return baseline

    def _remembered(self, file: SourceFile) -> StageVerdict:
        headers = {name: header.text for name, header in file.includes.items()}
        # A program's files keep their names, and those say which language they are in.
        name = file.path.rpartition("/")[2] if self.judge.stage.program else ""
        encodings = [each.encoding for each in (file, *file.includes.values()) if name]
        key = digest(self._key, "verdict", name, file.text, headers, encodings)
        with self._lock:
            turn = self._in_hand.setdefault(key, threading.Semaphore())
        with turn:  # two students with one file wait for one verdict
            if kept := self._store.get(key):
                return _VERDICT.validate_json(kept)
            verdict = self._decide(file)
            self._store.put(key, _VERDICT.dump_json(verdict))
            return verdict

    def _decide(self, file: SourceFile) -> StageVerdict:
        with suppress(GraderFault), self._machine.shared():
            finding = self.judge.judge(file, self.baseline)
            if not finding.doubtful:
                return self._confirmed(finding)
        with self._machine.alone():
            finding = self.judge.judge(file, self.baseline)
            if finding.starved:
                raise GraderFault("The machine was too busy with other programs to run the checks.")
            return self._confirmed(finding)

    def _confirmed(self, finding: Finding) -> StageVerdict:
        # A broken compiler or sanitizer looks just like a file in which nothing works.
        verdict = finding.verdict
        if finding.doubtful or (verdict.checks_passed == 0 and verdict.status != "not_started"):
            self.judge.check_machine()
        return verdict
