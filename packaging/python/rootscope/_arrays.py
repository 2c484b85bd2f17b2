"""Takes tensors and arrays as they come. The program tells their layout."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Features = Array | dict[str, Array]


def as_array(value: Any) -> Array:
    if hasattr(value, "detach"):  # A tensor, on any device.
        value = value.detach().cpu()
        if value.is_floating_point() and value.element_size() < 4:  # NumPy has no bfloat16.
            value = value.float()
    array = np.asarray(value)
    if array.dtype.kind not in "fiub":
        raise TypeError(f"Expected a tensor or array of real numbers, not {type(value).__name__} of {array.dtype}.")
    return array


def _feature_map(value: Any, item: int, are_tokens: bool) -> Array:
    if not hasattr(value, "shape"):
        raise TypeError(f"Features are a tensor, an array or a dictionary of them, not {type(value).__name__}.")
    shape = tuple(value.shape)
    if not 2 <= len(shape) <= 4 or 0 in shape:
        raise ValueError(f"Features have two to four axes, none of them empty. These have the shape {shape}.")
    is_batch = len(shape) == 4 or (len(shape) == 3 and are_tokens)
    count = shape[0] if is_batch else 1
    if not 0 <= item < count:
        raise ValueError(f"Features of shape {shape} are a batch of {count}, so there is no item {item}.")
    array = as_array(value[item : item + 1] if is_batch else value)  # Only that item leaves its device.
    return array if array.dtype in (np.float32, np.float64) else array.astype(np.float32)


def features_from(value: Any, item: int, are_tokens: bool) -> Features:
    if not isinstance(value, Mapping):
        return _feature_map(value, item, are_tokens)
    if not value:
        raise ValueError("The dictionary of features is empty.")
    return {str(layer): _feature_map(each, item, are_tokens) for layer, each in value.items()}
