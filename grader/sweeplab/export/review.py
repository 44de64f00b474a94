"""The last look before the gate: what earlier runs and the gradebook say about today's scores."""

from sweeplab.course import Assignment
from sweeplab.export.memory import Memory
from sweeplab.export.sheet import entered_by_others
from sweeplab.export.staleness import Snapshot, history_from_results, stale_inputs, with_this_run
from sweeplab.export.uploads import Destinations, cleared
from sweeplab.results import Results
from sweeplab.scoring.acceptance import apply_acceptances


def first_memory(previous: Results | None, results: Results, now: Snapshot) -> Memory:
    """For a folder that remembers nothing yet. Any score that it holds may have been uploaded."""
    if previous is None:
        return Memory()
    history = history_from_results(previous, results, now)
    return Memory(history=history, uploaded=_with_scores({}, previous))


def review(
    results: Results,
    assignment: Assignment,
    now: Snapshot,
    to: Destinations,
    memory: Memory,
    previous: Results | None,
) -> tuple[Results, Memory]:
    """The results with every doubt and acceptance in them, and what to remember of this run."""
    results = results.with_doubts(stale_inputs(now, memory.history))
    for book in filter(None, (to.fillable_sheet, to.canvas)):
        results = results.with_doubts(entered_by_others(book, results, memory.uploaded))
    results, acceptances = apply_acceptances(results, assignment, memory.acceptances, previous)
    remembered = {
        "history": with_this_run(memory.history, now, results),
        "acceptances": acceptances,
        "uploaded": _with_scores(memory.uploaded, cleared(results)),
    }
    return results, memory.model_copy(update=remembered)


def _with_scores(uploaded: dict[str, list[float]], results: Results) -> dict[str, list[float]]:
    return uploaded | {
        student.id: sorted({*uploaded.get(student.id, ()), student.score / student.max_score})
        for student in results.students
        if student.score is not None and student.max_score
    }
