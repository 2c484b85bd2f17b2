import numpy as np
import pytest
import torch
from conftest import PHOTO, inspect
from torch import nn

import rootscope

EXAMPLE = torch.rand(4, 3, 64, 96)


def small_model():
    torch.manual_seed(0)
    stem = nn.Sequential(nn.Conv2d(3, 16, 5, 4), nn.BatchNorm2d(16), nn.ReLU(), nn.Conv2d(16, 32, 3, 2), nn.ReLU())
    return nn.Sequential(stem, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Dropout(), nn.Linear(32, 3))


def test_it_opens_with_no_questions_and_matches_its_logits(tmp_path):
    model = small_model()
    model(EXAMPLE)  # So that the batch norm has statistics of its own.
    model[0][1].eval()
    modes = [module.training for module in model.modules()]
    classes = ["tabby", "tigré", "狸花猫"]
    mean, std = (0.1, 0.2, 0.3), 0.5
    path = rootscope.export(
        nn.DataParallel(model), EXAMPLE, tmp_path / "model.pt2", mean=mean, std=std, classes=classes
    )
    assert [module.training for module in model.modules()] == modes

    report = inspect(PHOTO, "--model", path, "--data", tmp_path)
    assert report["assumptions"] == ["The model's scores are taken to be logits."]
    given = torch.tensor(np.load(tmp_path / "chelsea/input.npy"))
    assert given.shape == EXAMPLE.shape[1:]
    inspect(PHOTO, "--model", path, "--mean=0", "--std=1", "--data", tmp_path / "raw")
    raw = torch.tensor(np.load(tmp_path / "raw/chelsea/input.npy"))
    torch.testing.assert_close(given, (raw - torch.tensor(mean)[:, None, None]) / std)
    logits = model.eval()(given[None])[0].detach()
    np.testing.assert_allclose(np.load(tmp_path / "chelsea/logits.npy"), logits, atol=1e-5)
    assert report["predictions"][0]["label"] == classes[logits.argmax()]
    assert inspect(PHOTO, "--model", path, "--layer", "0.2")["features"]["channels"] == 16


@pytest.mark.parametrize(
    ("example", "name", "options", "words"),
    [
        (EXAMPLE, "model.pt", {}, "ends in .pt2"),
        (EXAMPLE[:, :1], "model.pt2", {}, "shape"),
        (EXAMPLE, "model.pt2", {"mean": (124, 116, 104)}, "from 0 to 1"),
        (EXAMPLE, "model.pt2", {"classes": ["a", "b"]}, "2 class names, but the model gives 3"),
    ],
)
def test_bad_input_is_named_and_writes_nothing(example, name, options, words, tmp_path):
    with pytest.raises(ValueError, match=words):
        rootscope.export(small_model(), example, tmp_path / name, **options)
    assert not list(tmp_path.iterdir())
