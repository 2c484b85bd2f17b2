"""Writes a model as the program reads it."""

from __future__ import annotations

import copy
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ._arrays import as_array
from ._files import PathLike, replacing

if TYPE_CHECKING:
    import torch

OLDEST_TORCH = "2.9.0.dev0"  # PyTorch compares its version with this by its numbers.


def _per_color(name: str, given: Any) -> list[float]:
    values = [float(value) for value in as_array(given).flatten()]
    least = 1e-4 if name == "std" else 0
    if len(values) not in (1, 3) or not all(least <= value <= 1 for value in values):
        raise ValueError(f"{name} is one number or three, for pixels that run from 0 to 1. It was given {values}.")
    return values * (3 // len(values))


def _class_names(classes: Sequence[str] | Mapping[int, str]) -> list[str]:
    if isinstance(classes, str) or (isinstance(classes, Mapping) and set(classes) != set(range(len(classes)))):
        raise ValueError("classes is a list of names, or a dictionary from each index to its name.")
    return [str(classes[index]) for index in range(len(classes))]


def _unwrapped(model: torch.nn.Module) -> torch.nn.Module:
    """Without what `torch.compile` and data parallelism put around it."""
    from torch.nn.parallel import DataParallel, DistributedDataParallel

    inner = model.module if isinstance(model, DataParallel | DistributedDataParallel) else model
    inner = getattr(inner, "_orig_mod", inner)
    return model if inner is model else _unwrapped(inner)


@contextmanager
def _ready_for_export(model: torch.nn.Module) -> Iterator[torch.nn.Module]:
    """In evaluation mode on the CPU. The user's own is left as it was."""
    if any(tensor.device.type != "cpu" for tensor in (*model.parameters(), *model.buffers())):
        model = copy.deepcopy(model).cpu()
    modes = {module: module.training for module in model.modules()}
    try:
        yield model.eval()
    finally:
        for module, training in modes.items():
            module.training = training


def _require_class_count(program: torch.export.ExportedProgram, count: int) -> None:
    results = [node.meta.get("val") for node in program.graph.output_node().all_input_nodes]
    counts = [result.shape[1] for result in results if result is not None and getattr(result, "ndim", 0) == 2]
    if count not in counts:
        raise ValueError(f"There are {count} class names, but the model gives {counts[0] if counts else 'no'} logits.")


def export(
    model: torch.nn.Module,
    example: torch.Tensor,
    path: PathLike,
    *,
    mean: float | Sequence[float] | None = None,
    std: float | Sequence[float] | None = None,
    classes: Sequence[str] | Mapping[int, str] | None = None,
    dynamic_shapes: Any = None,
) -> Path:
    """Writes a .pt2 file for `rootscope --model`.

    Args:
        model: It takes a batch of images. Its mode and device do not matter, and stay as they are.
        example: An image or a batch. Only its size and type are used.
        mean, std: What the model's input is standardised with, for pixels from 0 to 1. A timm model has its own.
        classes: The names of the logits.
        dynamic_shapes: As for `torch.export.export`, to allow other sizes.
    """
    import torch

    from .nn import SecondOrderPool

    target = Path(path)
    if torch.__version__ < OLDEST_TORCH:
        raise RuntimeError(f"Rootscope reads the exports of PyTorch 2.9 and later. This is {torch.__version__}.")
    if target.suffix != ".pt2":
        raise ValueError(f"The name of an exported model ends in .pt2, unlike {target}.")
    if not target.parent.is_dir():
        raise FileNotFoundError(f"There is no folder {target.parent}.")
    if not (isinstance(example, torch.Tensor) and example.ndim in (3, 4) and example.shape[-3] == 3):
        found = tuple(example.shape) if isinstance(example, torch.Tensor) else type(example).__name__
        raise ValueError(f"The example is a tensor of shape (3, H, W) or (B, 3, H, W), not {found}.")
    model = _unwrapped(model)
    if any(isinstance(module, SecondOrderPool) for module in model.modules()):
        raise ValueError("Export the network before SecondOrderPool: the program does that pooling itself.")

    stated = getattr(model, "pretrained_cfg", None) or {}
    scaling = {"mean": stated.get("mean") if mean is None else mean, "std": stated.get("std") if std is None else std}
    config: dict[str, Any] = {name: _per_color(name, given) for name, given in scaling.items() if given is not None}
    if classes is not None:
        config["label_names"] = _class_names(classes)

    blank = torch.zeros(1, *example.shape[-3:], dtype=example.dtype)  # The archive keeps its example.
    with _ready_for_export(model) as ready:
        program = torch.export.export(ready, (blank,), dynamic_shapes=dynamic_shapes)
    if classes is not None:
        _require_class_count(program, len(classes))
    with replacing(target) as partial, partial.open("wb") as file:
        torch.export.save(program, file, extra_files={"config.json": json.dumps(config)})
    return target
