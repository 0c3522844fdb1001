"""Supplies edited and probed code from memory, so that no file of the project is written."""

from __future__ import annotations
import __future__

import ast
import atexit
import builtins
import gc
import json
import os
import sys
from contextlib import suppress
from functools import lru_cache
from importlib.machinery import SourceFileLoader
from importlib.util import cache_from_source, decode_source
from types import CodeType, FunctionType
from typing import TYPE_CHECKING

from gempilot_protocol import FILE_NUMBERS, FOLDER, LINES_PER_FILE, PATHS, SETUP, Edit, Job, Unit

if TYPE_CHECKING:
    from collections.abc import Iterator

PROBE = "__gempilot_reach__"
FROM_CHILDREN = os.path.join(FOLDER, "children.jsonl")

reached: set[int] = set()
statements: list[tuple[int, int, str]] = []
_job: Job = {}
_original_get_code = SourceFileLoader.get_code


def install() -> None:
    sys.dont_write_bytecode = True
    setattr(builtins, PROBE, reached.add)
    SourceFileLoader.get_code = _get_code  # type: ignore[method-assign,assignment]


def apply(job: Job) -> None:
    """Modules yet to be imported get the job's code from the loader, and those in memory are patched."""
    _job.update(job)
    os.environ["GEMPILOT_JOB"] = json.dumps({key: value for key, value in job.items() if key in ("purpose", "edit")})
    for number in live_functions():
        if _is_altered(number):
            _patch(number, job.get("unit"))


def follow_parent() -> None:
    """A Python process that a test starts sees the same edit, and leaves word of what it reached."""
    install()
    _job.update(json.loads(os.environ["GEMPILOT_JOB"]))
    if _job["purpose"] == "profile":
        atexit.register(_leave_word)


def _leave_word() -> None:
    with open(FROM_CHILDREN, "a", encoding="utf-8") as file:
        file.write(json.dumps([list(reached), statements]) + "\n")


def hear_from_children() -> None:
    with suppress(FileNotFoundError, ValueError), open(FROM_CHILDREN, encoding="utf-8") as file:
        os.remove(FROM_CHILDREN)
        for their_reach, their_statements in map(json.loads, file):
            reached.update(their_reach)
            statements.extend(their_statements)


@lru_cache(maxsize=None)
def file_number(filename: str) -> int | None:
    return FILE_NUMBERS.get(os.path.realpath(filename))


@lru_cache(maxsize=None)
def live_functions() -> dict[int, dict[tuple[int, str], list[FunctionType]]]:
    """The project's functions by file, then by first line and name. Found once, before forking."""
    found: dict[int, dict[tuple[int, str], list[FunctionType]]] = {}
    for function in gc.get_objects():
        if type(function) is FunctionType:
            code = function.__code__
            number = file_number(code.co_filename)
            if number is not None:
                found.setdefault(number, {}).setdefault((code.co_firstlineno, code.co_name), []).append(function)
    return found


def _edit_of(number: int) -> Edit | None:
    edit = _job.get("edit")
    return edit if edit and edit["file"] == number else None


def _is_altered(number: int) -> bool:
    return _job.get("purpose") == "profile" or _edit_of(number) is not None


def _get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
    number = file_number(loader.path)
    if number is not None and _is_altered(number):
        return _compile(_source(number, _edit_of(number)), number, loader.path)
    is_project = loader.path.startswith(SETUP["directory"]) and "site-packages" not in loader.path
    if not is_project and os.path.exists(cache_from_source(loader.path)):
        return _original_get_code(loader, name)
    # Compiled once for all trials, and kept out of the project.
    before = sys.pycache_prefix, sys.dont_write_bytecode
    sys.pycache_prefix, sys.dont_write_bytecode = os.path.join(FOLDER, "bytecode"), False
    try:
        return _original_get_code(loader, name)
    finally:
        sys.pycache_prefix, sys.dont_write_bytecode = before


def _source(number: int, edit: Edit | None) -> str:
    with open(PATHS[number], "rb") as file:
        content = file.read()
    if edit:
        content = content[: edit["start"]] + edit["text"].encode("latin-1") + content[edit["end"] :]
    return decode_source(content)


def _compile(source: str, number: int, filename: str, flags: int = 0) -> CodeType:
    program: str | ast.Module = source
    if _job.get("purpose") in ("profile", "vet"):
        program = ast.parse(source, filename)
        _add_probes(program, number * LINES_PER_FILE, "")
    code: CodeType = compile(program, filename, "exec", flags, dont_inherit=True)
    return code


def _add_probes(node: ast.AST, base: int, function: str) -> None:
    """Probes cost far less than a trace function, and outlive a stack overflow, which switches tracing off."""
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
        function = node.name
    for clause in (*getattr(node, "handlers", ()), *getattr(node, "cases", ())):
        _add_probes(clause, base, function)
    for field in ("body", "orelse", "finalbody"):
        block: list[ast.stmt] = getattr(node, field, [])
        probed: list[ast.stmt] = []
        for statement in block:
            if not _must_lead(statement):
                inner = getattr(statement, "body", None)
                last_line = inner[0].lineno - 1 if inner else statement.end_lineno or 0
                statements.append((base + statement.lineno, max(last_line, statement.lineno), function))
                probed.append(_probe(base, statement.lineno))
                _add_probes(statement, base, function)
            probed.append(statement)
        block[:] = probed


def _must_lead(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.ImportFrom):
        return statement.module == "__future__"
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _probe(base: int, line: int) -> ast.stmt:
    name, key = ast.Name(PROBE, ast.Load()), ast.Constant(base + line)
    call = ast.Call(name, [key], [])
    probe = ast.Expr(call)
    for node in (name, key, call, probe):
        node.lineno = node.end_lineno = line
        node.col_offset = node.end_col_offset = 0
    return probe


def _patch(number: int, unit: Unit | None) -> None:
    old, new = _source(number, None), _source(number, _edit_of(number))
    flags = __future__.annotations.compiler_flag if "import annotations" in old else 0
    if unit:
        growth = new.count("\n") - old.count("\n")
        old, new = _excerpt(old, unit, 0), _excerpt(new, unit, growth)
    replacements = dict(_nested_code(_compile(new, number, PATHS[number], flags), ""))
    for key, code in _nested_code(compile(old, PATHS[number], "exec", flags, dont_inherit=True), ""):
        if replacements.get(key, code) != code:
            for function in live_functions()[number].get((code.co_firstlineno, code.co_name), ()):
                # A closure that exists already cannot take on other variables.
                with suppress(ValueError):
                    function.__code__ = replacements[key]


def _excerpt(source: str, unit: Unit, growth: int) -> str:
    """One function on its own lines, since compiling a long module would cost more than the test."""
    lines = source.split("\n")[unit["firstLine"] - 1 : unit["lastLine"] + growth]
    above = [""] * (unit["firstLine"] - 1)
    if lines[0][0].isspace():
        above[-1] = f"class {unit['owner']}:" if unit["owner"] else "if 1:"
    return "\n".join([*above, *lines, ""])


def _nested_code(code: CodeType, path: str) -> Iterator[tuple[str, CodeType]]:
    seen: dict[str, int] = {}
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            seen[inner.co_name] = seen.get(inner.co_name, 0) + 1
            key = f"{path}/{inner.co_name}#{seen[inner.co_name]}"
            yield key, inner
            yield from _nested_code(inner, key)
