"""The engine's numerics as PyTorch operators. They are compiled at their first use."""

from typing import Any, cast

import torch

from ._compile import CompileError, operators

__all__ = ["CompileError", "SecondOrderPool", "pseudo_root"]


def _call_eagerly(name: str, *arguments: Any, **settings: Any) -> torch.Tensor:
    return cast(torch.Tensor, getattr(operators(), name)(*arguments, **settings))


def _call(name: str, *arguments: Any, **settings: Any) -> torch.Tensor:
    call = _call_eagerly
    if torch.compiler.is_compiling():  # The engine chooses its precision by the values, which no graph can hold.
        call = torch.compiler.disable(call)  # type: ignore[no-untyped-call]
    return call(name, *arguments, **settings)


def pseudo_root(x: torch.Tensor, iterations: int = 5) -> torch.Tensor:
    """The pseudo square root L of X, by two runs of Newton-Schulz, so that L Lᵀ approaches the root of X Xᵀ.

    `x` is (..., D, N), and is taken as it is: divide it by √N to follow the papers. Half types give float32.
    """
    return _call("pseudo_root", x, iterations)


class SecondOrderPool(torch.nn.Module):
    """From feature maps, (B, D, H, W), to the descriptors that the program computes, (B, out_features).

    The settings are the command line's, and one that is None is the method's own. There are no parameters to learn or
    to save: a sketch follows from its seed. Half types give float32.
    """

    def __init__(
        self,
        channels: int,
        method: str = "pseudo-root",
        pooling: str | None = None,
        dimension: int | None = None,
        seed: int = 0,
        *,
        iterations: int | None = None,
        exponent: float | None = None,
        tolerance: float | None = None,
        center: bool = False,
        function: str | None = None,
        coefficients: str | None = None,
    ) -> None:
        super().__init__()
        if channels < 1:
            raise ValueError(f"channels is at least 1, not {channels}.")
        self.channels = channels
        self.settings = {
            "method": method,
            "pooling": pooling,
            "dimension": dimension,
            "seed": seed,
            "iterations": iterations,
            "exponent": exponent,
            "tolerance": tolerance,
            "center": center,
            "function": function,
            "coefficients": coefficients,
        }
        # An empty batch has the settings checked, and gives the length of a descriptor.
        self.out_features: int = self.forward(torch.empty(0, channels, 1, 1, device="cpu")).shape[-1]

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        if features.ndim < 3 or features.shape[-3] != self.channels:
            raise ValueError(f"Expected features of shape (B, {self.channels}, H, W), not {tuple(features.shape)}.")
        return _call("second_order_pool", features, **self.settings)

    def extra_repr(self) -> str:
        given = (f"{name}={value!r}" for name, value in self.settings.items() if value is not None)
        return ", ".join([str(self.channels), *given])
