"""Finds and runs the program `rootscope`."""

import json
import os
import shutil
import subprocess
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path
from urllib.parse import unquote, urlparse

Options = dict[str, list[str]]
# OpenCV's wheel points these at its own Qt when it is imported.
FOREIGN_QT = ("QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH", "QT_QPA_FONTDIR")


class ProgramError(RuntimeError):
    """The program is missing, or refused what it was given."""


def _program_in_clone() -> str | None:
    """Of the clone that pip installed this package from."""
    try:
        origin = json.loads(metadata.distribution("rootscope").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return None
    url = urlparse(origin.get("url", ""))
    if url.scheme != "file" or "archive_info" in origin:
        return None
    package = Path(unquote(url.path), origin.get("subdirectory", ""))
    return shutil.which(package.parent.parent / "build/bin/rootscope")


def find_program() -> str:
    if named := os.environ.get("ROOTSCOPE_PROGRAM"):
        if program := shutil.which(named):
            return program
        raise ProgramError(f"ROOTSCOPE_PROGRAM is {named}, which is not a program.")
    if program := shutil.which("rootscope") or _program_in_clone():
        return program
    raise ProgramError(
        "The program rootscope was not found. Put it on PATH, or name it in ROOTSCOPE_PROGRAM. "
        "In a clone, ./run builds it as build/bin/rootscope."
    )


def environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name not in FOREIGN_QT}


def _as_text(name: str, value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, tuple):
        return ("x" if name in ("grid", "size", "resize") else ",").join(map(str, value))
    return str(value)


def options_from(keywords: Mapping[str, object]) -> Options:
    """Under their command-line names. A list repeats an option, and None leaves it out."""
    return {
        name.replace("_", "-"): [_as_text(name, each) for each in (value if isinstance(value, list) else [value])]
        for name, value in keywords.items()
        if value is not None
    }


def _as_word(name: str, value: str) -> str:
    if value == "false":
        return f"--{name[3:]}" if name.startswith("no-") else f"--no-{name}"
    return f"--{name}" if value == "true" else f"--{name}={value}"


def write_figure(features: Path, target: Path, options: Options) -> None:
    words = [_as_word(name, value) for name, values in options.items() for value in values]
    command = [find_program(), "figure", str(features), f"--out={target}", *words]
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace", env=environment()
    )
    if done.returncode != 0:
        raise ProgramError(done.stderr.strip() or f"rootscope ended with status {done.returncode}.")
