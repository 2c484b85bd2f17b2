"""Writes an ImageJ composite beside this file with tifffile: a cyan and a magenta channel, each with its own range."""

from pathlib import Path

import numpy as np
import tifffile

ramp = np.arange(256, dtype="uint8")
tifffile.imwrite(
    Path(__file__).parent / "composite.tif",
    np.full((2, 4, 4), 200, "uint16"),
    imagej=True,
    metadata={
        "axes": "CYX",
        "mode": "composite",
        "LUTs": [np.stack([0 * ramp, ramp, ramp]), np.stack([ramp, 0 * ramp, ramp])],
        "Ranges": [0, 1000, 0, 500],
    },
)
