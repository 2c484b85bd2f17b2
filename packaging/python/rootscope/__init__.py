"""Show feature maps in Rootscope, export models for it, and train with its square-root normalisation."""

import importlib
from typing import TYPE_CHECKING

from ._export import export
from ._program import ProgramError
from ._show import show
from ._view import View

__all__ = ["ProgramError", "View", "export", "nn", "pseudo_root", "show"]

if TYPE_CHECKING:
    from . import nn
    from .nn import pseudo_root
else:

    def __getattr__(name: str) -> object:
        """These two import PyTorch, which `show` does without."""
        if name not in ("nn", "pseudo_root"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = importlib.import_module(".nn", __name__)
        return module if name == "nn" else module.pseudo_root
