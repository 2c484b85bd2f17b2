"""The files through which features reach the program: private, and bounded in size."""

import os
import re
import shutil
import tempfile
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ._arrays import Features
from ._files import cache_folder, replacing
from ._images import PHOTO_ENDINGS

MOST_BYTES = 2 << 30  # Of this process's files, and as many again of earlier ones'.
MOST_ENTRIES = 2000


@dataclass(frozen=True)
class Entry:
    features: Path
    image: Path | None
    size: int

    @property
    def files(self) -> list[Path]:
        return [self.features, self.image] if self.image else [self.features]


def safe_name(name: str) -> str:
    return re.sub(r"[^\w.+-]+", "_", name).lstrip(".")[:50] or "features"


def _remove_oldest_runs(root: Path) -> None:
    total = 0
    with suppress(OSError):  # Another process is doing the same.
        for run in sorted(root.iterdir(), key=os.path.getmtime, reverse=True):
            total += sum(file.lstat().st_size for file in run.rglob("*"))
            if total > MOST_BYTES:
                shutil.rmtree(run)


def _write_image(image: Path | bytes, features: Path) -> Path:
    ending = image.suffix.lower() if isinstance(image, Path) else ".bmp"
    path = features.with_suffix(ending if ending in PHOTO_ENDINGS else ".png")
    with replacing(path) as partial:
        if isinstance(image, Path):
            partial.symlink_to(image)
        else:
            partial.write_bytes(image)
    return path


class Store:
    def __init__(self) -> None:
        self._run: Path | None = None
        self._entries: deque[Entry] = deque()
        self._lock = threading.Lock()

    def new_folder(self, name: str) -> Path:
        if self._run is None or not self._run.is_dir():
            root = cache_folder() / "shown"
            try:
                root.mkdir(0o700, parents=True, exist_ok=True)
                _remove_oldest_runs(root)
                self._run = Path(tempfile.mkdtemp(prefix="run-", dir=root))
            except OSError:  # Some servers have a home that cannot be written.
                self._run = Path(tempfile.mkdtemp(prefix="rootscope-shown-"))
        return Path(tempfile.mkdtemp(prefix=f"{safe_name(name)}-", dir=self._run))

    def write(self, folder: Path, stem: str, features: Features, image: Path | bytes | None) -> Entry:
        folder.mkdir(0o700, parents=True, exist_ok=True)  # The cache may be deleted at any time.
        path = folder / f"{stem}{'.npz' if isinstance(features, dict) else '.npy'}"
        with self._lock:
            for earlier in [entry for entry in self._entries if entry.features == path]:
                self._remove(earlier)
        image_path = None if image is None else _write_image(image, path)
        try:
            with replacing(path) as partial:
                if isinstance(features, dict):
                    np.savez(partial, **features)  # type: ignore[arg-type]
                else:
                    np.save(partial, features)
        except OSError:
            if image_path:
                image_path.unlink(missing_ok=True)
            raise
        entry = Entry(path, image_path, path.stat().st_size + (image_path.lstat().st_size if image_path else 0))
        with self._lock:
            self._entries.append(entry)
            while len(self._entries) > 1 and self._is_full():
                self._remove(self._entries[0])
        return entry

    def _is_full(self) -> bool:
        return len(self._entries) > MOST_ENTRIES or sum(entry.size for entry in self._entries) > MOST_BYTES

    def _remove(self, entry: Entry) -> None:
        self._entries.remove(entry)
        for file in entry.files:
            file.unlink(missing_ok=True)
