"""The handout's texts, which are files under templates/."""

from collections.abc import Mapping
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

TEMPLATES = Path(__file__).parent / "templates"
_ENVIRONMENT = Environment(
    loader=FileSystemLoader(TEMPLATES),
    undefined=StrictUndefined,
    keep_trailing_newline=True,
    trim_blocks=True,
)


def render(name: str, values: Mapping[str, object]) -> str:
    return _ENVIRONMENT.get_template(f"{name}.jinja").render(values)
