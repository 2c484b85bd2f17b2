import math
import pickle
import re
import sys

import numpy as np
import pytest
import torch
from conftest import ROOT, inspect, program, seeded
from torch.autograd import forward_ad

import rootscope
from rootscope.nn import SecondOrderPool

sys.path.append(str(ROOT / "tests/parity"))
import pooling_peers  # noqa: E402

DEVICES = ["cpu", "cuda"] if torch.cuda.is_available() else ["cpu"]
HELP = " ".join(program("inspect", "--help").split())
METHODS = [name for name in re.search(r"--method .*? One of (.*?)\.", HELP)[1].split(", ") if name != "class-token"]
SETTINGS = [{"method": name} for name in METHODS] + [
    *({"pooling": name} for name in ("rm", "srm", "full", "triangle", "mean")),
    {"iterations": 2, "center": True},
    {"iterations": 12, "dimension": 100, "seed": 7},
    {"method": "custom", "function": "log(1+s)"},
]

pytestmark = pytest.mark.parametrize("device", DEVICES)


def features_of(*shape, device, dtype=torch.float32):
    return torch.tensor(seeded(*shape), device=device, dtype=dtype, requires_grad=True)


def distance(actual, expected):
    return float(
        torch.dist(actual.detach().cpu().double(), expected.detach().cpu().double()) / expected.detach().norm()
    )


@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_the_layer_gives_the_programs_descriptor(settings, device, tmp_path):
    features = features_of(2, 48, 5, 7, device=device)
    np.save(tmp_path / "map.npy", features[1].detach().cpu())
    words = [f"--{name}" if value is True else f"--{name}={value}" for name, value in settings.items()]
    inspect(tmp_path / "map.npy", *words, "--data", tmp_path)
    expected = torch.tensor(np.load(tmp_path / "map/descriptor.npy"))
    pool = SecondOrderPool(48, **settings)
    assert pool.out_features == len(expected)
    with torch.inference_mode():
        assert distance(pool(features.clone())[1], expected) < 1e-4
    # With a gradient, fast-root may stop elsewhere within its tolerance, and the signed root magnifies that near zero.
    assert distance(pool(features)[1], expected) < (1e-2 if settings.get("method") == "fast-root" else 1e-4)


@pytest.mark.parametrize("settings", SETTINGS, ids=str)
@pytest.mark.parametrize("shape", [(2, 6, 2, 2), (2, 3, 2, 3)])
def test_gradcheck(settings, shape, device):
    sketches = SecondOrderPool(shape[1], **settings).out_features in (100, 8192, 10000)
    pool = SecondOrderPool(shape[1], **settings | ({"dimension": 8} if sketches else {}))
    torch.manual_seed(1)
    features = (torch.rand(shape, dtype=torch.float64) + 0.1).to(device).requires_grad_()
    assert torch.autograd.gradcheck(pool, features, eps=1e-7, atol=1e-4)


@pytest.mark.parametrize("shape", [(2, 3, 40, 17), (17, 40)])
@pytest.mark.parametrize("iterations", [1, 2, 5, 12])
def test_the_root_and_its_gradient_equal_plain_pytorch(shape, iterations, device):
    x = features_of(*shape, device=device)
    weights = torch.randn_like(x)
    wide = x.detach().double().requires_grad_()
    expected = pooling_peers.pseudo_root(wide, iterations)
    actual = rootscope.pseudo_root(x, iterations)
    assert distance(actual, expected) < 1e-5
    gradients = [torch.autograd.grad(root, given, weights)[0] for root, given in ((actual, x), (expected, wide))]
    assert distance(*gradients) < 1e-4
    assert distance(rootscope.pseudo_root(x.detach(), iterations), actual) < 1e-5


@pytest.mark.parametrize("method", METHODS)
def test_rank_deficient_features_give_finite_gradients(method, device):
    column = torch.tensor(seeded(24, 1, 1))
    features = torch.stack([torch.zeros(24, 3, 3), torch.ones(24, 3, 3), column.expand(24, 3, 3)]).to(device)
    descriptors = SecondOrderPool(24, method)(features.requires_grad_())
    descriptors.backward(torch.randn_like(descriptors))
    assert descriptors.isfinite().all() and features.grad.isfinite().all()


@pytest.mark.parametrize("method", ["pseudo-root", "mpn-cov", "exact"])
def test_autocast_changes_nothing_and_infinity_passes_through(method, device):
    pool = SecondOrderPool(32, method)
    features = features_of(3, 32, 4, 4, device=device, dtype=torch.bfloat16)
    with torch.autocast(device, torch.bfloat16):
        descriptors = pool(features)
    torch.testing.assert_close(descriptors, pool(features.float()), rtol=0, atol=0)

    features.data[1, 0, 0, 0] = math.inf
    spoilt = pool(features)
    spoilt.sum().backward()
    assert spoilt[1].isnan().all() and features.grad[1].isnan().all()
    torch.testing.assert_close(spoilt[::2], descriptors[::2])


def test_it_behaves_as_other_modules_do(device):
    pool = SecondOrderPool(16, dimension=64, seed=3)
    features = features_of(2, 16, 3, 3, device=device)
    expected = pool(features)
    torch.testing.assert_close(pickle.loads(pickle.dumps(pool))(features), expected)
    torch.testing.assert_close(torch.compile(pool, backend="eager")(features), expected)
    torch.testing.assert_close(pool(features.to(memory_format=torch.channels_last)), expected)
    torch.testing.assert_close(pool(features[0]), expected[0])
    rootscope.pseudo_root(features).relu_().sum().backward()
    with pytest.raises(RuntimeError, match="no second derivative"):
        torch.autograd.grad(expected.sum(), features, create_graph=True)
    with pytest.raises(RuntimeError, match="by backward"):
        torch.func.grad(lambda given: pool(given).sum())(features)
    with forward_ad.dual_level(), pytest.raises(RuntimeError, match="by backward"):
        pool(forward_ad.make_dual(features, features.detach().clone()))


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"method": "class-token"}, "no method class-token. It has pseudo-root"),
        ({"pooling": "token"}, "no pooling token"),
        ({"iterations": 31}, "iterations runs from 0 to 30"),
        ({"method": "exact", "iterations": 3}, "iterations has no effect"),
        ({"pooling": "full", "dimension": 64}, "dimension has no effect"),
        ({"method": "polar", "coefficients": "1,2"}, "three numbers"),
        ({"channels": 9}, r"shape \(B, 9, H, W\)"),
    ],
)
def test_bad_settings_are_named(settings, words, device):
    with pytest.raises(ValueError, match=words):
        SecondOrderPool(**{"channels": 8} | settings)(torch.ones(1, 8, 2, 2, device=device))
