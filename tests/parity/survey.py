"""Time a survey of all layers beside PyTorch's hooks, and check its effective ranks against theirs.

tests/parity/run survey FOLDER [PHOTOS [TURNS]]

Rootscope is timed as a whole process, from its start. The peer is timed warm, with its model loaded.
"""

import json
import subprocess
import sys
from pathlib import Path

import timm
import torch
import transformers
from PIL import Image
from speed import BIN
from torchvision.transforms import functional
from turns import in_turns, timer

SIZE = 448


def resnet():
    model = timm.create_model("resnet50.a1_in1k", pretrained=True)
    blocks = [block for stage in (model.layer1, model.layer2, model.layer3, model.layer4) for block in stage]
    return model, [model.maxpool, *blocks], lambda output: output[0].flatten(1)


def dino():
    model = transformers.AutoModel.from_pretrained("facebook/dinov2-small")
    return model, [*model.encoder.layer, model.layernorm], lambda output: output[0, 1:].T


def ranks(values):
    return values.argsort().argsort().double()


def measure(x, with_heatmaps):
    """The effective rank; and with heatmaps, the work of their rank correlation too."""
    x = x / x.shape[1] ** 0.5
    wide = x.shape[1] >= x.shape[0]
    gram = x @ x.T if wide else x.T @ x
    values, vectors = torch.linalg.eigh(gram) if with_heatmaps else (torch.linalg.eigvalsh(gram), None)
    singular = values.clamp_min(1e-30).sqrt()
    if with_heatmaps:
        squares = (vectors.T @ x if wide else (vectors * singular).T).square()
        torch.corrcoef(torch.stack([ranks(squares.sum(0)), ranks((1 / singular) @ squares)]))
    return float(torch.special.entr(singular / singular.sum()).sum().exp())


@torch.inference_mode()
def by_hooks(network, photos, dtype, with_heatmaps):
    model, layers, as_matrix = network
    found = []
    hooks = [
        layer.register_forward_hook(lambda _, __, out: found.append(measure(as_matrix(out).to(dtype), with_heatmaps)))
        for layer in layers
    ]
    for photo in photos:
        pixels = functional.to_tensor(Image.open(photo).convert("RGB").resize((SIZE, SIZE), Image.BILINEAR))
        model.eval()(functional.normalize(pixels, (0.485, 0.456, 0.406), (0.229, 0.224, 0.225))[None])
    for hook in hooks:
        hook.remove()
    return torch.tensor(found).view(len(photos), -1).mean(0)


def by_survey(name, photos, *options):
    words = [BIN / "rootscope", "survey", *photos, "--model", name, "--layer", "all", "--json", *options]
    settings = json.loads(subprocess.run(words, check=True, capture_output=True).stdout)
    return torch.tensor([setting["mean"]["effective_rank_before"] for setting in settings])


def main(folder, count="12", turns="3"):
    every = sorted(Path(folder).rglob("*.jpg"))
    photos = every[:: len(every) // int(count)][: int(count)]
    for name, network in (("timm/resnet50.a1_in1k", resnet()), ("facebook/dinov2-small", dino())):
        exact = by_hooks(network, photos[:1], torch.float64, False)
        errors = [
            float((found / exact - 1).abs().max())
            for found in (by_survey(name, photos[:1]), by_hooks(network, photos[:1], torch.float32, False))
        ]
        print(f"{name}: effective ranks are within {errors[0]:.1e} of float64's; float32 hooks, {errors[1]:.1e}")
        for what, options in (("spectra", ["--spectra"]), ("everything", [])):
            sides = [timer(by_hooks, network, photos, dtype, not options) for dtype in (torch.float32, torch.float64)]
            times = in_turns(int(turns), timer(by_survey, name, photos, *options), *sides)
            ours, single, double = (time / len(photos) for time in times)
            print(
                f"  {what}: {ours:.0f} ms a photo; hooks in float32 {single:.0f} ({single / ours:.2f}x), "
                f"in float64 {double:.0f} ({double / ours:.2f}x)",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
