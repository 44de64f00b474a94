"""Say what is wrong in a course file: the key, and what was probably meant."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import Any, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from sweeplab.course.model import Course, Table
from sweeplab.text.suggestions import suggest

_DATES_BY_STUDENT = ("extensions", "handed_in")
_EXPLANATIONS = {
    "missing": "is missing; add it",
    "float_type": "must be a plain number, with no quotes or unit",
    "int_type": "must be a whole number, with no quotes or unit",
    "bool_type": "must be true or false, with no quotes",
    "string_type": 'must be text in "quotes"',
    "string_too_short": "must not be empty",
    "too_short": "must have at least one entry",
    "dict_type": "must be a table of `key = value` lines",
    "model_type": "must be a table, such as { key = value, ... }",
    "literal_error": "must be {expected}",
    "greater_than": "must be more than {gt:g}",
    "greater_than_equal": "must be at least {ge:g}",
    "less_than_equal": "must be at most {le:g}",
    "value_error": "{error}",
}


def key_path(parts: Iterable[object]) -> str:
    """The key as TOML spells it."""
    return ".".join(
        part if re.fullmatch(r"[A-Za-z0-9_-]+", part) else json.dumps(part, ensure_ascii=False)
        for part in map(str, parts)
    )


def describe(error: ValidationError) -> list[str]:
    return [f"{key_path(detail['loc'])} {_explain(detail)}" for detail in error.errors()]


def _explain(detail: ErrorDetails) -> str:
    if detail["type"] == "extra_forbidden":
        return _explain_unknown_key(detail["loc"])
    text = _EXPLANATIONS.get(detail["type"])
    sentence = text.format_map(detail.get("ctx", {})) if text else f"is wrong: {detail['msg']}"
    nested = isinstance(detail["input"], dict)
    if len(detail["loc"]) == 4 and detail["loc"][2] in _DATES_BY_STUDENT and nested:
        sentence += '. An id with a dot in it needs "quotes"'
    return sentence + "."


def _explain_unknown_key(location: Sequence[int | str]) -> str:
    key, known = str(location[-1]), list(_table_at(location[:-1]).model_fields)
    if key in Course.model_fields:
        return "is in the wrong place. Move it above the first [section]."
    return "is not a known key." + (suggest(key, known) or f" The keys here: {', '.join(known)}.")


def _table_at(location: Sequence[int | str]) -> type[Table]:
    table: type[Table] = Course
    parts = iter(location)
    for part in parts:
        annotation: Any = table.model_fields[str(part)].annotation
        if get_args(annotation):  # a table of tables: the next part is a name of the user's
            annotation = get_args(annotation)[1]
            next(parts)
        table = annotation
    return table
