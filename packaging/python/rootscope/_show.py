"""From tensors to the window or the notebook."""

import itertools
import operator
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any, SupportsIndex

from ._arrays import features_from
from ._images import image_from
from ._notebook import Output, current_cell, in_notebook
from ._program import options_from
from ._store import Store, safe_name
from ._view import View
from ._window import Window, has_display, message_for


@dataclass
class Series:
    folder: Path
    step: int = -1
    has_begun: bool = False  # Once it has, a window that is gone stays so.
    output: Output | None = None


_store = Store()
_window = Window()
_series: dict[str | None, Series] = {}
_unnamed = itertools.count(1)


def _series_for(name: str | None, step: int | None) -> Series:
    """A step before the last one begins a new series, as when a cell is run again."""
    if name not in _series or (step is not None and step < _series[name].step):
        _series[name] = Series(_store.new_folder(name or "features"))
    return _series[name]


def show(
    features: Any,
    image: Any = None,
    *,
    name: str | None = None,
    step: SupportsIndex | None = None,
    item: int = 0,
    window: bool | None = None,
    **options: object,
) -> View:
    """Shows features in Rootscope's window and returns at once. Without a display, it draws them in the notebook.

    Args:
        features: A tensor on any device or an array, as (D, H, W), (H, W, D) or tokens (N, D), perhaps in a batch.
            Or a dictionary of these, which become layers.
        image: A path, a Pillow image, a tensor or an array, to lay under the heatmaps.
        name: Calls with one name make a series.
        step: The place in that series; by default the next.
        item: Which of a batch to show.
        window: Whether to use the window; by default, if there is a display.
        options: Those of the command line, such as `method="exact"`, `layout="tokens"` or `grid=(14, 14)`.
    """
    number = None if step is None else operator.index(step)
    if number is not None and (name is None or number < 0):
        raise ValueError("A step needs the name of its series, and is not negative.")
    if window and not has_display():
        raise ValueError("There is no display for the window: neither DISPLAY nor WAYLAND_DISPLAY is set.")
    chosen = options_from(options)
    arrays = features_from(features, item, are_tokens="grid" in chosen or chosen.get("layout") == ["tokens"])
    picture = None if image is None else image_from(image, item)
    try:
        series = _series_for(name, number)
        is_new = name is None or not series.has_begun
        series.step = series.step + 1 if number is None else number
        stem = f"features-{next(_unnamed)}" if name is None else f"{safe_name(name)}-{series.step}"
        entry = _store.write(series.folder, stem, arrays, picture)
        if has_display() if window is None else window:
            _window.send(message_for(entry.features, chosen, in_series=name is not None), may_start=is_new)
        elif series.output and not is_new and series.output.cell == current_cell():
            series.output.update(entry.features, chosen)
        elif in_notebook():
            series.output = Output(entry.features, chosen)
        series.has_begun = True
    except OSError as error:  # A full disk must not end a night's training.
        warnings.warn(f"Rootscope did not show these features: {error.strerror or error}", RuntimeWarning, stacklevel=2)
        return View(error, chosen)
    return View(entry, chosen)
