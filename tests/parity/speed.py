"""Time Rootscope beside the same work in plain PyTorch, in one run, on the CPU.

    python tests/parity/speed.py PHOTO [job] [methods] [loading] [training] [--baseline SCRIPT] [--dataset FOLDER]

`job` needs --baseline: a script that does the whole job with timm and matplotlib, and prints the medians of the stages
of `rootscope bench --json`. `training` needs --dataset: a folder with a folder of photos for each class.
"""

import argparse
import functools
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import timm
import torch
import transformers
from PIL import Image
from sklearn.linear_model import LogisticRegression
from torchvision.transforms import functional

BIN = Path(__file__).resolve().parents[2] / "build/bin"
SCRATCH = tempfile.TemporaryDirectory()
SHAPES = {
    "2048x196": [],
    "512x784": ["--model", "timm/vgg16.tv_in1k"],
    "256x784": ["--model", "timm/resnet18.a1_in1k", "--layer", "layer3"],
}


def output(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, check=True, **options).stdout


def rootscope(*arguments, **options):
    return output(BIN / "rootscope", *arguments, "--device", "cpu", **options)


def milliseconds(work, runs=9, warm=True):
    times = []
    for _ in range(runs + warm):
        start = time.perf_counter()
        work()
        times.append(1e3 * (time.perf_counter() - start))
    return statistics.median(times[warm:])


def row(what, ours, **peers):
    ratios = "; ".join(f"{name} {theirs:.1f} ms, {theirs / ours:.1f}x" for name, theirs in peers.items())
    print(f"{what:34} {ours:9.1f} ms   {ratios}", flush=True)


def newton_schulz(a, steps):
    trace, identity = a.diagonal(0, -2, -1).sum(-1)[..., None, None], torch.eye(a.shape[-1])
    y, z = a / trace, identity
    for _ in range(steps):
        t = 0.5 * (3 * identity - z @ y)
        y, z = y @ t, t @ z
    return y * trace.sqrt(), z / trace.sqrt()


def pseudo_root(x, steps=5):
    wide = x.shape[-1] >= x.shape[-2]
    gram = x @ x.mT if wide else x.mT @ x
    factor = newton_schulz(newton_schulz(gram + 1e-7 * torch.eye(gram.shape[-1]), steps)[0], steps)[1]
    return factor @ x if wide else x @ factor


def by_svd(x):
    q, s, vt = torch.linalg.svd(x, full_matrices=False)
    return (q * s.sqrt()) @ vt


def describer(pooling, channels):
    hashes = torch.randint(8192, (2, channels))
    signs = 2.0 * torch.randint(2, (2, {"ts": 1, "rm": 8192, "srm": 256}[pooling], channels)) - 1

    def describe(features):
        root = pseudo_root(features.flatten(2) / features[0, 0].numel() ** 0.5)
        if pooling == "ts":
            empty = torch.zeros(len(root), root.shape[2], 8192)
            a, b = (torch.fft.rfft(empty.index_add(2, hashes[t], root.mT * signs[t])) for t in (0, 1))
            pooled = torch.fft.irfft((a * b).sum(1))
        else:
            a, b = signs[0] @ root, signs[1] @ root
            shifts = range(1 if pooling == "rm" else 32)
            pooled = torch.cat([(a * (b.roll(-t, 1) if t else b)).sum(2) for t in shifts], 1)
        return torch.nn.functional.normalize(pooled.sign() * pooled.abs().sqrt())

    return describe


def job(args):
    script = (sys.executable, args.baseline, args.photo, "--device", "cpu")
    plain, tuned = json.loads(output(*script)), json.loads(output(*script, "--tuned"))
    ours = json.loads(rootscope("bench", args.photo, "--json"))
    for stage in plain:
        row(stage, ours[stage], plain=plain[stage], tuned=tuned[stage])
    row("whole warm job", sum(ours.values()), plain=sum(plain.values()), tuned=sum(tuned.values()))
    figure = ("--figure", f"{SCRATCH.name}/figure.pdf")
    theirs = milliseconds(lambda: output(*script, "--runs", "0", *figure), 3, False)
    row("cold start to PDF", milliseconds(lambda: rootscope("inspect", args.photo, *figure), 3, False), plain=theirs)


def fast_root(args, shape):
    data = Path(SCRATCH.name, args.photo.stem)
    rootscope("inspect", args.photo, "--method", "fast-root", "--data", SCRATCH.name, *SHAPES[shape])
    x = torch.from_numpy(np.load(data / "features.npy")).flatten(1)
    x /= x.shape[1] ** 0.5
    exact = by_svd(x.double())

    def error(result):
        return float(((result - exact).norm() / exact.norm()).nan_to_num(9))

    errors = {steps: error(pseudo_root(x, steps)) for steps in range(10, 31)}
    steps = next((steps for steps, value in errors.items() if value < 1e-3), min(errors, key=errors.get))
    ours = json.loads(rootscope("bench", data / "features.npy", "--json", "--method", "fast-root", "--runs", "15"))
    newton, svd = milliseconds(lambda: pseudo_root(x, steps)), milliseconds(lambda: by_svd(x))
    row(f"{shape}: fast-root", ours["normalize"], newton=newton, svd=svd)
    reached = error(torch.from_numpy(np.load(data / "normalized.npy")).flatten(1))
    print(f"    error {reached:.1e}; Newton's is {errors[steps]:.1e} at {steps} iterations")


def methods(args):
    for shape in SHAPES:
        fast_root(args, shape)
    form = r"cpu +(\d+)x(\d+), batch (\d+): (pseudo-root|descriptor, (\w+)) +([\d.]+) ms"
    for channels, locations, batch, what, pooling, ours in re.findall(form, output(BIN / "rootscope-engine-bench")):
        features = torch.randn(int(batch), int(channels), int(locations)).relu()
        work = functools.partial(describer(pooling, int(channels)) if pooling else pseudo_root, features)
        theirs = milliseconds(work, 9) if batch == "1" else milliseconds(work, 1, False)
        row(f"{channels}x{locations}, batch {batch}: {pooling or what}", float(ours), plain=theirs)


def loading(_args):
    idle = milliseconds(lambda: rootscope("--version"), 7)
    for name in ("timm/resnet50.a1_in1k", "timm/vgg16.tv_in1k", "google/vit-base-patch16-224", "facebook/dinov2-small"):
        ours = milliseconds(functools.partial(rootscope, "layers", "--model", name, "--size", "32"), 5) - idle
        if name.startswith("timm/"):
            load = functools.partial(timm.create_model, name[5:], pretrained=True)
        else:
            load = functools.partial(transformers.AutoModel.from_pretrained, name, local_files_only=True)
        # Both sides run one tiny image, as transformers only maps its weights until they are used.
        extra = {"interpolate_pos_encoding": True} if "vit" in name else {}
        theirs = milliseconds(lambda load=load, extra=extra: load().eval()(torch.zeros(1, 3, 32, 32), **extra), 3)
        row(name, ours, python=theirs)


def training(args):
    photos = sorted(args.dataset.glob("*/*"))
    table = Path(SCRATCH.name, "photos.csv")
    table.write_text("".join(f"{photo.resolve()},{photo.parent.name},train\n" for photo in photos))

    def script():
        network, describe = timm.create_model("resnet50.a1_in1k", pretrained=True).eval(), describer("ts", 2048)
        descriptors = []
        for photo in photos:
            pixels = functional.to_tensor(
                Image.open(photo).convert("RGB").resize((448, 448), Image.Resampling.BILINEAR)
            )
            pixels = functional.normalize(pixels, network.pretrained_cfg["mean"], network.pretrained_cfg["std"])
            descriptors.append(describe(network.forward_features(pixels[None])))
        LogisticRegression(C=100, max_iter=1000).fit(torch.cat(descriptors), [photo.parent.name for photo in photos])

    empty_cache = {
        **os.environ,
        "XDG_CACHE_HOME": SCRATCH.name,
        "HF_HOME": os.getenv("HF_HOME", Path.home() / ".cache/huggingface"),
    }
    train = functools.partial(rootscope, "train", table, "--out", f"{SCRATCH.name}/head", env=empty_cache)
    row(f"training on {len(photos)} photos", milliseconds(train, 1, False), script=milliseconds(script, 1, False))
    row("training again", milliseconds(train, 1, False))


@torch.no_grad()
def main():
    parts = {part.__name__: part for part in (job, methods, loading, training)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photo", type=Path)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--baseline")
    parser.add_argument("--dataset", type=Path)
    args = parser.parse_args()
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    for part in args.parts:
        parts[part](args)


if __name__ == "__main__":
    main()
