"""Turns an image in any usual form into a file that the program lays under the features."""

import os
import struct
from pathlib import Path
from typing import Any

import numpy as np

from ._arrays import Array, as_array

IMAGENET_MEAN = np.array([0.485, 0.456, 0.406], np.float32)
IMAGENET_STD = np.array([0.229, 0.224, 0.225], np.float32)
# The endings that the program looks for beside a file of features. It tells the format by the content.
PHOTO_ENDINGS = (".jpg", ".jpeg", ".png", ".tif", ".tiff", ".webp", ".bmp", ".heic", ".avif")


def _channels_last(pixels: Array) -> Array:
    if pixels.ndim == 2:
        pixels = pixels[..., None]
    if pixels.ndim == 3 and pixels.shape[0] in (1, 3, 4) and pixels.shape[2] not in (1, 3, 4):
        pixels = pixels.transpose(1, 2, 0)
    if pixels.ndim != 3 or pixels.shape[2] not in (1, 3, 4) or pixels.size == 0:
        raise ValueError(f"An image is (H, W), or has 1, 3 or 4 channels first or last. This is {pixels.shape}.")
    return pixels[..., :3]


def _as_bytes(pixels: Array) -> Array:
    if pixels.dtype == np.uint8:
        return pixels
    values = pixels.astype(np.float32)
    if not np.isfinite(values).all():
        raise ValueError("The image holds NaN or infinity.")
    slack = 0.02  # Resampling overshoots.

    def lies_within(part: Array, low: float, high: float) -> bool:
        return bool(part.min() >= low - slack and part.max() <= high + slack)

    unit: Array
    if lies_within(values, 0, 1):
        unit = values
    elif lies_within(values, -1, 1):
        unit = (values + 1) / 2
    elif values.shape[2] == 3 and lies_within(restored := values * IMAGENET_STD + IMAGENET_MEAN, 0, 1):
        unit = restored
    elif lies_within(values, 0, 255):
        unit = values / 255
    else:
        unit = (values - values.min()) / max(float(np.ptp(values)), 1e-30)
    return np.asarray(unit.clip(0, 1) * 255 + 0.5, np.uint8)


def _as_bitmap(pixels: Array) -> bytes:
    """A BMP file, which takes no time to pack."""
    height, width = pixels.shape[:2]
    rows = np.full((height, width, 4), 255, np.uint8)
    rows[..., :3] = pixels[::-1, :, ::-1]
    header_size = 54
    header = struct.pack("<2sI4xIIiiHH24x", b"BM", header_size + rows.size, header_size, 40, width, height, 1, 32)
    return header + rows.tobytes()


def image_from(value: Any, item: int) -> Path | bytes:
    """The file that was named, or the content of a BMP file."""
    if isinstance(value, str | os.PathLike):
        if not Path(value).is_file():
            raise FileNotFoundError(f"There is no image {value}.")
        return Path(value).resolve()
    if hasattr(value, "getbands") and value.mode not in ("I", "I;16", "F"):  # Pillow's, which may have a palette.
        value = value.convert("RGB")
    if getattr(value, "ndim", 0) == 4:
        if item >= len(value) > 1:
            raise ValueError(f"The images are a batch of {len(value)}, so there is no item {item}.")
        value = value[item if len(value) > 1 else 0]
    return _as_bitmap(_as_bytes(_channels_last(as_array(value))))
