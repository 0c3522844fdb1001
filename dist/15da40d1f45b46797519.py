"""What passes between the search and a worker. protocol.ts explains each field."""

from __future__ import annotations

import json
import os
from typing import TypedDict

FOLDER = os.path.dirname(os.path.abspath(__file__))
LIBRARIES = os.path.join(FOLDER, "libraries.json")
LOADING = ""
LINES_PER_FILE = 1_000_000


class Setup(TypedDict):
    directory: str
    files: list[str]
    startedAt: float


class Unit(TypedDict):
    firstLine: int
    lastLine: int
    owner: str


class Edit(TypedDict):
    file: int
    start: int
    end: int
    text: str


class Job(TypedDict, total=False):
    purpose: str
    warm: bool
    edit: Edit
    unit: Unit
    tests: list[tuple[str, float]]
    skip: int
    testSeconds: float
    loadSeconds: float


class Step(TypedDict, total=False):
    name: str
    outcome: str
    seconds: float
    reached: list[int]
    trace: str
    statements: list[tuple[int, int, str]]
    kinds: dict[str, dict[str, str]]


class Report(TypedDict):
    steps: list[Step]
    complete: bool


with open(os.path.join(FOLDER, "setup.json"), encoding="utf-8") as _file:
    SETUP: Setup = json.load(_file)

PATHS = [os.path.join(SETUP["directory"], path) for path in SETUP["files"]]
FILE_NUMBERS = {path: number for number, path in enumerate(PATHS)}
