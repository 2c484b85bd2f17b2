"""Compare the first step of `rootscope train --fine-tune` with PyTorch's gradients. Exits with 1 past 1e-3.

tests/parity/run fine_tuning PHOTO PHOTO
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import timm
import torch
from PIL import Image
from safetensors.torch import load_file
from speed import BIN, pseudo_root
from torchvision.transforms import functional

SETTINGS = ["--model", "timm/resnet18.a1_in1k", "--layer", "layer2", "--size", "96", "--pooling", "full"]
RATE, DECAY, SOFTENING = 1.0, 1e-4, 0.3
# Labels that the frozen fit cannot learn. The gradient is read off the step, which must stand out from rounding.
LABELS = [0, 1, 0, 1, 1, 0]


def main(folder):
    inputs, rows = [], []
    for index, photo in enumerate(sys.argv[1:3] * 3):
        half = np.array(Image.open(photo).convert("RGB").rotate(10 * index).resize((48, 96)))
        pixels = np.hstack([half, half[:, ::-1]])  # Its own mirror image, so that a random flip changes nothing.
        Image.fromarray(pixels).save(folder / f"{index}.png")
        inputs.append(functional.normalize(functional.to_tensor(pixels), (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)))
        rows.append(f"{index}.png,{LABELS[index]},train\n")
    (folder / "photos.csv").write_text("".join(rows))
    tuning = ["--fine-tune", "--schedule", "xu", "--hold-out", "0", "--epochs", "1", "--learning-rate", str(RATE)]
    for name, options in (("frozen", []), ("tuned", tuning)):
        subprocess.run(
            [BIN / "rootscope", "train", "photos.csv", "--out", name, *SETTINGS, *options], cwd=folder, check=True
        )
    frozen, tuned = load_file(folder / "frozen"), load_file(folder / "tuned")

    network = (
        timm.create_model("resnet18.a1_in1k", pretrained=True, features_only=True, out_indices=[2]).eval().double()
    )
    learned = {f"network.{name}": tensor for name, tensor in network.named_parameters()}
    weight, bias = ((SOFTENING * frozen[name].double()).requires_grad_() for name in ("after.weight", "after.bias"))
    root = pseudo_root(network(torch.stack(inputs).double())[0].flatten(2) / 12)
    pooled = (root @ root.mT).flatten(1)
    descriptors = torch.nn.functional.normalize(pooled.sign() * pooled.abs().clamp_min(1e-300).sqrt())
    logits = descriptors @ weight.T + bias
    torch.nn.functional.cross_entropy(logits, torch.tensor(LABELS)).backward()
    torch.nn.utils.clip_grad_norm_([*learned.values(), weight, bias], 1)

    ours = torch.cat([((start - tuned[name]) / RATE - DECAY * start).flatten() for name, start in learned.items()])
    theirs = torch.cat([tensor.grad.flatten() for tensor in learned.values()])
    error = float(((ours - theirs).norm() / theirs.norm()).detach())
    print(f"Relative distance of the gradients of {len(learned)} tensors: {error:.1e}")
    return error < 1e-3


if __name__ == "__main__":
    torch.set_default_dtype(torch.float64)
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not main(Path(scratch)))
