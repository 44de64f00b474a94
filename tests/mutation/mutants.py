"""Makes small mechanical changes to a C++ source, one at a time."""

import re
from dataclasses import dataclass

REPLACEMENTS = {
    "<": ["<=", ">"],
    "<=": ["<"],
    ">": [">=", "<"],
    ">=": [">"],
    "==": ["!="],
    "!=": ["=="],
    "+": ["-"],
    "-": ["+"],
    "*": ["+"],
    "/": ["%"],
    "%": ["/"],
    "&&": ["||"],
    "||": ["&&"],
    "+=": ["=", "-="],
    "-=": ["=", "+="],
    "++": ["--"],
    "--": ["++"],
    "!": [""],
    "true": ["false"],
    "false": ["true"],
    "continue": ["break"],
    "mine_cell": ["safe_cell"],
    "safe_cell": ["mine_cell"],
    "hidden_cell": ["flagged_cell"],
    "flagged_cell": ["hidden_cell"],
    "row_count": ["col_count"],
    "col_count": ["row_count"],
}
TOKEN = re.compile(
    r"""//.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'])'|\w+|<<|>>|->|[-+<>=!]=|&&|\|\||\+\+|--|\S"""
)
SPACED_OPERATORS = {"<", ">", "*", "&&"}  # without blanks they are parts of a type
DECLARATION = re.compile(r"(const|constexpr|using)\b|[\w:<>]+ \w+( =|;|\(|\{)")


@dataclass(frozen=True)
class Mutant:
    line: str  # as it was, without its indent
    change: str  # as it is now; "" if it was dropped
    source: str


def changes_to(line):
    code = line.partition("//")[0].rstrip()
    for token in TOKEN.finditer(code):
        text, (start, end) = token.group(), token.span()
        if text in SPACED_OPERATORS and code[start - 1] != " ":
            continue
        others = REPLACEMENTS.get(text, [])
        if text.isdigit():
            others = [str(int(text) + 1), str(int(text) - 1) if text != "0" else "(-1)"]
        elif re.fullmatch(r"'\d'", text):
            others = [f"'{int(text[1]) ^ 1}'"]
        for other in others:
            yield code[:start] + other + code[end:]
    statement = code.strip()
    is_declaration = DECLARATION.match(statement) and not statement.startswith("return")
    if code.startswith(" ") and statement.endswith(";") and not is_declaration:
        yield ""


def mutants_of(source):
    lines = source.splitlines()
    for index, line in enumerate(lines):
        if line.startswith("#"):
            continue
        for change in changes_to(line):
            mutated = "\n".join([*lines[:index], change, *lines[index + 1 :]])
            yield Mutant(line.partition("//")[0].strip(), change.strip(), mutated)
