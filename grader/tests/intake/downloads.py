"""Write a synthetic download in any layout, with uploads as messy as real ones."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from intake.packing import legacy_zipped, rarred, seven_zipped, tarred, under, zipped

from sweeplab.intake import LAYOUTS
from sweeplab.kit import load_kit

KIT = load_kit()
STAGES = {stage.id: stage for stage in KIT.default_stages}


@dataclass(frozen=True)
class Student:
    number: str
    name: str
    sources: Mapping[str, str]  # by stage id
    time: datetime = datetime(2026, 3, 14, 10, 22)
    late: bool = False

    @property
    def site_id(self):
        """The number that a site knows the student by."""
        return str(int(self.number) % 100_000 + 500_000)


def write_download(path, layout, students, messy=True):
    """Each layout deals the kinds of mess to the students in another order."""
    entries = {}
    for index, student in enumerate(students, LAYOUTS.index(layout)):
        mess = MESSES[index % len(MESSES)] if messy else loose_files
        entries |= _ENTRIES[layout](student, mess(student.sources))
    if layout == "brightspace":
        entries["index.html"] = b"<html></html>"
    if layout == "gradescope":
        entries["submission_metadata.yml"] = "...\n".join(map(_metadata, students)).encode()
        entries = under("assignment_77_export", entries)
    path.write_bytes(zipped(entries))
    return path


def id_in(layout, student):
    by_site = layout in ("canvas", "moodle", "brightspace")
    return student.site_id if by_site else student.number


def _named(sources, pattern="{name}", encoding="utf-8", line_end="\n"):
    files = {}
    for stage, text in sources.items():
        name = STAGES[stage].file_name
        stem = name.removesuffix(".cpp")
        path = pattern.format(id=stage, name=name, stem=stem, title=stem.title())
        files[path] = text.replace("\n", line_end).encode(encoding)
    return files


def loose_files(sources):
    return _named(sources)


def renamed_by_a_browser(sources):
    return _named(sources, "{title} (1).CPP.txt", "utf-8-sig", "\r\n")


def from_chinese_windows(sources):
    files = _named(sources, "扫雷\\扫雷\\{stem} - 副本.cpp", "gbk", "\r\n")
    return {"作业.zip": legacy_zipped(files | {"扫雷\\Debug\\扫雷.exe": b"MZ"})}


def from_a_mac(sources):
    forks = _named(dict.fromkeys(sources, "\0\5"), "__MACOSX/work/._{name}")
    return {"Archive.zip": zipped(_named(sources, "work/{name}") | forks | {".DS_Store": b"\0"})}


def whole_repository(sources):
    others = dict.fromkeys(sources, "// not the student's answer\n")
    starters = {stage: KIT.starter(STAGES[stage]).read_text(encoding="utf-8") for stage in sources}
    files = {"CMakeLists.txt": b"", ".git/HEAD": b"", "build/CMakeCache.txt": b""}
    for place in ("reference", "released", "backups", "build", "grader/samples/one/stages"):
        files |= _named(others, place + "/{id}/{name}")
    files |= _named(starters, "stages/{id}/checks/starter.txt") | _named(
        sources, "stages/{id}/{name}"
    )
    return {"sweeplab.tar.gz": tarred(under("sweeplab", files))}


def zip_in_a_7z(sources):
    inner = zipped(_named(sources, "{stem}-2.cpp", "utf-16", "\r\n"))
    return {"final.7z": seven_zipped({"final/code.zip": inner})}


def rar_named_zip(sources):
    return {"homework.zip": rarred(_named(sources, "源码/{id}.cpp"))}


MESSES = (
    loose_files,
    renamed_by_a_browser,
    from_chinese_windows,
    from_a_mac,
    whole_repository,
    zip_in_a_7z,
    rar_named_zip,
)


def _canvas(student, files):
    given, _, surname = student.name.rpartition(" ")
    prefix = re.sub(r"\W", "", surname + given).lower() + ("_LATE" if student.late else "")
    return {
        f"{prefix}_{student.site_id}_{attachment}_{name}": content
        for attachment, (name, content) in enumerate(files.items(), 9000)
    }


def _moodle(student, files):
    return under(f"{student.name}_{student.site_id}_assignsubmission_file", files)


def _blackboard(student, files):
    prefix = f"Lab_2 Minesweeper_{student.number}_attempt_{student.time:%Y-%m-%d-%H-%M-%S}"
    receipt = f"Name: {student.name} ({student.number})\n\nFiles:\n" + "".join(
        f"\tOriginal filename: {name}\n\tFilename: {prefix}_{name}\n\n" for name in files
    )
    entries = {f"{prefix}_{name}": content for name, content in files.items()}
    return entries | {f"{prefix}.txt": receipt.encode()}


def _brightspace(student, files):
    time = f"{student.time:%b %d, %Y} {int(f'{student.time:%I%M}')} {student.time:%p}"
    return under(f"{student.site_id}-4242 - {student.name} - {time}", files)


def _gradescope(student, files):
    return under(f"submission_{student.site_id}", files)


def _metadata(student):
    return (
        f"submission_{student.site_id}:\n"
        "  :submitters:\n"
        f"  - :name: {student.name}\n"
        f"    :sid: '{student.number}'\n"
        f"    :email: s{student.number}@example.edu\n"
        f"  :created_at: {student.time:%Y-%m-%d %H:%M:%S}.000000000 -08:00\n"
        "  :history: []\n"
    )


_ENTRIES = {
    "canvas": _canvas,
    "moodle": _moodle,
    "blackboard": _blackboard,
    "brightspace": _brightspace,
    "gradescope": _gradescope,
    "numbered": lambda student, files: {f"{student.number}-{student.name}.zip": zipped(files)},
    "plain": lambda student, files: under(student.number, files),
}
