"""Draws in a notebook, where there is no window."""

import sys
import tempfile
import warnings
from pathlib import Path
from typing import Any

from ._latest import Latest
from ._program import Options, ProgramError, write_figure

DPI = 220  # Shown at half its size, for screens of double density.


def _kernel_shell() -> Any:
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    return shell if hasattr(shell, "kernel") else None


def in_notebook() -> bool:
    return _kernel_shell() is not None


def current_cell() -> int | None:
    return int(_kernel_shell().execution_count) if in_notebook() else None


def _picture(features: Path, options: Options) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "figure.png")
        write_figure(features, path, {"dpi": [str(DPI)], "no-recipe": ["true"]} | options)
        return sys.modules["IPython.display"].Image(path.read_bytes(), retina=True)


class Output:
    """A picture under the running cell."""

    def __init__(self, features: Path, options: Options) -> None:
        self.cell = current_cell()
        self._handle = sys.modules["IPython.display"].display(_picture(features, options), display_id=True)
        self._drawing = Latest()

    def update(self, features: Path, options: Options) -> None:
        """In the background, so that a training loop does not wait."""

        def draw() -> None:
            try:
                self._handle.update(_picture(features, options))
            except (ProgramError, OSError) as error:
                warnings.warn(f"Rootscope did not draw this step. {error}", RuntimeWarning, stacklevel=1)

        self._drawing.submit(draw)
