"""Writes a tiny TorchScript network beside this file, which prints a line whenever it runs."""

from pathlib import Path

import torch

SOURCE = """
def forward(self, images):
    print("The program ran.")
    return torch.cat([images, images * images], 1)[:, :, ::16, ::16]
"""

# From text, so that the file records no path of the machine that made it.
program = torch.jit.ScriptModule()
program.define(SOURCE)
program.save(str(Path(__file__).parent / "program.pt"))
