"""Hands features to the window, as app/window/hand_over.h describes. Nothing here waits for it."""

import hashlib
import json
import os
import socket
import stat
import subprocess
import tempfile
import time
import warnings
from functools import partial
from pathlib import Path
from typing import IO

from ._latest import Latest
from ._program import Options, ProgramError, environment, find_program

MOST_SECONDS_TO_START = 30


def has_display() -> bool:
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def socket_path() -> Path:
    runtime = os.environ.get("XDG_RUNTIME_DIR", "")
    folder = Path(runtime if os.access(runtime, os.W_OK) else "/tmp", f"rootscope-{os.getuid()}")
    folder.mkdir(0o700, exist_ok=True)
    status = folder.lstat()
    if not stat.S_ISDIR(status.st_mode) or status.st_uid != os.getuid() or status.st_mode & 0o077:
        raise ProgramError(f"{folder} is not a folder that only you can use, so no window is reached through it.")
    display = f"{os.environ.get('DISPLAY', '')} {os.environ.get('WAYLAND_DISPLAY', '')}"
    return folder / hashlib.sha256(os.fsencode(display)).hexdigest()[:12]


def message_for(features: Path, options: Options, in_series: bool) -> str:
    for name, values in options.items():
        if len(values) != 1:
            raise ValueError(f"The window takes one value for {name}. Give several to save().")
    single = {name: values[0] for name, values in options.items()}
    return json.dumps({"kind": "step" if in_series else "array", "paths": [str(features)], "options": single})


def _deliver(message: str, path: Path) -> bool:
    """Whether a window is there."""
    with socket.socket(socket.AF_UNIX) as connection:
        connection.setblocking(False)
        try:
            connection.connect(str(path))
            connection.sendall(message.encode() + b"\n", socket.MSG_NOSIGNAL)
        except BlockingIOError:
            pass  # It is stopped, or far behind, and misses this one.
        except OSError:
            return False
    return True


class Window:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._starting = Latest()

    def send(self, message: str, may_start: bool) -> None:
        path = socket_path()
        if self._process:
            self._process.poll()  # Or one that has ended would stay in the table of processes.
        if self._starting.busy:
            self._starting.submit(partial(_deliver, message, path))
        elif not _deliver(message, path) and may_start:
            self._start(message, path)

    def _start(self, message: str, path: Path) -> None:
        command = [find_program(), "--message", message]
        log = tempfile.TemporaryFile()  # noqa: SIM115 (the thread closes it)
        # In a session of its own, it outlives this process, and Ctrl+C.
        process = self._process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=environment(), start_new_session=True
        )
        self._starting.submit(partial(_await_start, process, path, log))


def _await_start(process: subprocess.Popen[bytes], path: Path, log: IO[bytes]) -> None:
    deadline = time.monotonic() + MOST_SECONDS_TO_START
    with log:
        while process.poll() is None and not _deliver("", path) and time.monotonic() < deadline:
            time.sleep(0.02)
        if process.returncode:
            log.seek(0)
            cause = log.read().decode(errors="replace").strip() or f"It ended with status {process.returncode}."
            warnings.warn(f"Rootscope's window did not open. {cause}", RuntimeWarning, stacklevel=1)
