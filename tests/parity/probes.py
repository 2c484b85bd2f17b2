"""Check `class-token` against scikit-learn, then try to beat it with second-order statistics of the same tokens.

tests/parity/run probes CUB_FOLDER

The candidates are ranked by leave-one-out on the training photos alone. Exits with 1 if `class-token` is over a point
from scikit-learn's ridge classifier.
"""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import torch
import transformers
from PIL import Image
from scipy.stats import binomtest
from sklearn.linear_model import LogisticRegressionCV, RidgeClassifierCV
from speed import BIN
from torch.nn.functional import normalize, one_hot
from torchvision.transforms import functional

MODEL, SIZE = "facebook/dinov2-small", 224
PENALTIES = 3.0 ** np.arange(-5, 3)


def column(path):
    return [line.split()[1] for line in path.read_text().splitlines()]


@torch.inference_mode()
def tokens_of(paths):
    model = transformers.AutoModel.from_pretrained(MODEL).eval()
    tokens = []
    for path in paths:
        pixels = functional.to_tensor(Image.open(path).convert("RGB").resize((SIZE, SIZE), Image.BILINEAR))
        tokens.append(model(functional.normalize(pixels, (0.485, 0.456, 0.406), (0.229, 0.224, 0.225))[None])[0][0])
    return torch.stack(tokens)


def kernel_of(descriptors):
    """Scaled to a mean squared distance of 1 from the mean, so that two can be mixed."""
    centred = descriptors - descriptors.mean(0)
    kernel = (centred @ centred.T).double()
    return kernel / kernel.diagonal().mean()


def second_order_kernels(tokens):
    """Of the fully pooled root, with the patches as they are or weighted by their likeness to the class token."""
    patches = tokens[:, 1:]
    likeness = (normalize(patches, dim=2) @ normalize(tokens[:, 0]).unsqueeze(2)).clamp_min(0)
    rows, columns = torch.triu_indices(tokens.shape[2], tokens.shape[2])
    for name, weighted in (("root", patches), ("weighted root", patches * likeness)):
        descriptors = []
        for x in weighted:
            values, vectors = torch.linalg.eigh(x @ x.T)
            factor = (vectors * values.clamp_min(1e-6 * values[-1]) ** -0.25).T @ x
            descriptors.append((factor.T @ factor)[rows, columns])
        pooled = normalize(torch.stack(descriptors))
        yield name, kernel_of(pooled)
        yield f"{name}, signed root", kernel_of(normalize(pooled.sign() * pooled.abs().sqrt()))


def ridge(kernel, labels, train):
    """The best leave-one-out accuracy over the penalties, and which test photos that penalty gets right."""
    targets = one_hot(labels[train]).double()
    values, vectors = torch.linalg.eigh(kernel[train][:, train] + 1)
    trials = []
    for penalty in PENALTIES:
        inverse = (vectors / (values + penalty)) @ vectors.T
        coefficients = inverse @ targets
        held_out = targets - coefficients / inverse.diagonal().unsqueeze(1)
        right = ((kernel[~train][:, train] + 1) @ coefficients).argmax(1) == labels[~train]
        trials.append((float((held_out.argmax(1) == labels[train]).double().mean()), right))
    return max(trials, key=lambda trial: trial[0])


def main(folder):
    labels = torch.tensor([int(label) - 1 for label in column(folder / "image_class_labels.txt")])
    train = torch.tensor([side == "1" for side in column(folder / "train_test_split.txt")])
    tokens = tokens_of(folder / "images" / path for path in column(folder / "images.txt"))
    words = ["compare", folder, "--model", MODEL, "--size", str(SIZE), "--method", "class-token", "--json"]
    ours = json.loads(subprocess.run([BIN / "rootscope", *words], check=True, capture_output=True).stdout)[0][
        "accuracy"
    ]
    x, y, side = tokens[:, 0].numpy(), labels.numpy(), train.numpy()
    peers = [
        peer.fit(x[side], y[side]).score(x[~side], y[~side])
        for peer in (RidgeClassifierCV(np.logspace(0, 5, 11)), LogisticRegressionCV(Cs=5, cv=3, max_iter=300))
    ]
    print(f"class-token {ours:.1%}; scikit-learn's ridge {peers[0]:.1%}, and logistic regression {peers[1]:.1%}")

    token = kernel_of(tokens[:, 0])
    results = {"class token": ridge(token, labels, train)}
    for name, kernel in second_order_kernels(tokens):
        for share in (0.25, 0.5, 0.75, 1):
            results[f"{share:.0%} {name}"] = ridge(share * kernel + (1 - share) * token, labels, train)
    baseline = results["class token"][1]
    for name, (held_out, right) in sorted(results.items(), key=lambda entry: -entry[1][0]):
        won, lost = int((right & ~baseline).sum()), int((~right & baseline).sum())
        p = binomtest(won, won + lost).pvalue if won + lost else 1
        print(f"{name:32} leave-one-out {held_out:.1%}, test {right.double().mean():.1%}, McNemar's p {p:.2f}")
    return abs(ours - peers[0]) <= 0.01


if __name__ == "__main__":
    sys.exit(not main(Path(sys.argv[1])))
