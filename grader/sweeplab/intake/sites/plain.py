"""A class folder: each folder or archive in it is one student's, and is named after them."""

from collections.abc import Sequence

from sweeplab.intake.archives import has_archive_suffix, without_archive_suffix
from sweeplab.intake.sites import numbered
from sweeplab.intake.tree import File, Folder, Node
from sweeplab.intake.upload import Attempt, Claim, Upload, as_part


def is_container(node: Node) -> bool:
    return isinstance(node, Folder) or (isinstance(node, File) and has_archive_suffix(node.name))


def upload_of(node: Node) -> Upload:
    name = node.name if isinstance(node, Folder) else without_archive_suffix(node.name)
    parsed = numbered.parse(name)
    identifiers = {"student_number": parsed.number} if parsed else {}
    return Upload(name, name, (Attempt(node.name, (as_part(node),)),), identifiers)


def claim(nodes: Sequence[Node]) -> Claim:
    uploads = [upload_of(node) for node in nodes if is_container(node)]
    return Claim(uploads, [node for node in nodes if not is_container(node)])
