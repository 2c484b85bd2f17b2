"""Writes the small checkpoints beside this file with real PyTorch, for the readers' tests and as fuzzing seeds."""

import argparse
from pathlib import Path

import numpy as np
import torch


class Payload:
    """Loading this with Python's pickle would make a file."""

    def __reduce__(self):
        return Path.touch, (Path("rootscope-ran-a-pickle"),)


values = torch.arange(24.0).reshape(2, 3, 4)
layer = torch.nn.BatchNorm1d(2)
state = layer.state_dict(prefix="module.norm.")
state.update(
    whole=values, view=values[1, :, 1::2].t(), half=values.half(), brain=values.bfloat16(), wide=values.double()
)
content = {
    "arch": "resnet50",
    "args": argparse.Namespace(rate=0.1),
    "best": np.float64(0.5),
    "payload": Payload(),
    "optimizer": torch.optim.SGD(layer.parameters(), 0.1).state_dict(),
    "state_dict": state,
    "parameter": torch.nn.Parameter(values + 1),
}
# Tags every storage as a GPU's, as a file saved from one has it.
torch.serialization.register_package(0, lambda _storage: "cuda:0", lambda _storage, _location: None)
here = Path(__file__).parent
torch.save(content, here / "zip.pth")
torch.save(content, here / "protocol4.pth", pickle_protocol=4)
torch.save(content, here / "legacy.pth", _use_new_zipfile_serialization=False)
