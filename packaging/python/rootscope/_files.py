"""Where the package keeps files, and how it writes them."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PathLike = str | os.PathLike[str]


def _base(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / default).absolute()


def cache_folder() -> Path:
    return _base("XDG_CACHE_HOME", ".cache") / "rootscope"


def data_folder() -> Path:
    return _base("XDG_DATA_HOME", ".local/share") / "Rootscope"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a hidden file beside `path` to write, which takes its place if all goes well."""
    partial = path.with_name(f".{secrets.token_hex(4)}{path.suffix}")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
