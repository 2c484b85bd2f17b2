"""The installed package, against the program that was built. Files and windows are the tests' own."""

import json
import os
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).resolve().parents[2]
PHOTO = ROOT / "build/share/rootscope/chelsea.png"
PROGRAM = os.environ.setdefault("ROOTSCOPE_PROGRAM", str(ROOT / "build/bin/rootscope"))


@pytest.fixture(scope="session", autouse=True)
def own_folders(tmp_path_factory):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        os.environ.pop(name, None)
    os.environ["HF_HUB_OFFLINE"] = "1"
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
        os.environ[name] = str(tmp_path_factory.mktemp(name))
    # The operators are compiled again only when their sources change.
    kept = ROOT / "build/python-operators"
    kept.mkdir(exist_ok=True)
    Path(os.environ["XDG_CACHE_HOME"], "rootscope").mkdir()
    Path(os.environ["XDG_CACHE_HOME"], "rootscope/operators").symlink_to(kept)


def program(*words):
    done = subprocess.run([PROGRAM, *map(str, words)], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout


def inspect(*words):
    return json.loads(program("inspect", *words, "--json"))[0]


def seeded(*shape, seed=0):
    return np.random.default_rng(seed).standard_normal(shape, np.float32).clip(0)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never came to pass."
        time.sleep(0.05)
    return result


class Screen:
    def ask(self, *words):
        return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout.splitlines()

    def windows(self, title=""):
        return self.ask("search", "--onlyvisible", "--name", f"^{title}.*Rootscope$")

    def wait_for(self, title):
        """Gives the process whose window shows that file."""
        return int(self.ask("getwindowpid", wait_until(lambda: self.windows(title + " "))[0])[0])


@pytest.fixture
def screen(monkeypatch):
    server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset"], stdout=subprocess.PIPE, text=True)
    with server, tempfile.TemporaryDirectory() as runtime:  # A socket's path must be short.
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        monkeypatch.setenv("XDG_RUNTIME_DIR", runtime)
        screen = Screen()
        yield screen
        for window in screen.windows():
            os.kill(int(screen.ask("getwindowpid", window)[0]), signal.SIGKILL)
        server.terminate()
