"""A zip for Moodle's "Upload multiple feedback files in a zip"."""

import io
import re
import zipfile
from collections.abc import Mapping

from sweeplab.reports.pages import student_page
from sweeplab.results import Results, StudentResult


def moodle_feedback_zip(results: Results, sources: Mapping[str, Mapping[str, str]]) -> bytes | None:
    """None where no student's participant number is known."""
    students = [each for each in results.students if "moodle_participant" in each.identifiers]
    if not students:
        return None
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for student in students:
            if student.score is not None:
                entry = zipfile.ZipInfo(f"{_folder(student)}/feedback.html")
                entry.external_attr = 0o644 << 16
                page = student_page(results, student, sources.get(student.id, {}))
                archive.writestr(entry, page, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _folder(student: StudentResult) -> str:
    # Moodle splits the name at underscores and takes the second part for the participant.
    ending = f"_{student.identifiers['moodle_participant']}_assignsubmission_file"
    name, found, rest = student.origin.rpartition(ending)
    name = re.sub(r"[_/\\\x00-\x1f]", " ", name if found else student.name).lstrip(".~ ")
    return f"{name or 'Participant'}{ending}{'_' if found and rest == '_' else ''}"
