"""What Rootscope does, as a researcher would write it in PyTorch."""

import functools
import io

import timm
import torch
from PIL import Image, ImageOps
from torchvision.transforms import functional


def newton_schulz(a, steps):
    trace, identity = a.diagonal(0, -2, -1).sum(-1)[..., None, None], torch.eye(a.shape[-1])
    y, z = a / trace, identity
    for _ in range(steps):
        t = 0.5 * (3 * identity - z @ y)
        y, z = y @ t, t @ z
    return y * trace.sqrt(), z / trace.sqrt()


def by_small_gram(x, function):
    if x.shape[-1] < x.shape[-2]:
        return x @ function(x.mT @ x)
    return function(x @ x.mT) @ x


def pseudo_root(x, steps=5):
    return by_small_gram(
        x, lambda gram: newton_schulz(newton_schulz(gram + 1e-7 * torch.eye(gram.shape[-1]), steps)[0], steps)[1]
    )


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


def read_photo(path, size=448):
    """The resized photo, and the network's input."""
    photo = ImageOps.exif_transpose(Image.open(path)).convert("RGB").resize((size, size), Image.Resampling.BILINEAR)
    scaling = timm.data.IMAGENET_DEFAULT_MEAN, timm.data.IMAGENET_DEFAULT_STD
    return photo, functional.normalize(functional.to_tensor(photo), *scaling)[None]


class Trunk(torch.nn.Module):
    """A model on the hub, up to the layer that Rootscope inspects."""

    def __init__(self, name):
        super().__init__()
        self.name = name
        if name.startswith("timm/"):
            self.network = timm.create_model(name[5:], pretrained=True)
        else:
            import transformers  # Slow to import, and a cold start is timed without it.

            self.network = transformers.AutoModel.from_pretrained(name)
        self.eval()

    def forward(self, x):
        if "vgg" in self.name:
            return self.network.features[:-1](x)
        if self.name.startswith("timm/"):
            return self.network.forward_features(x)
        return self.network(x, **({"interpolate_pos_encoding": True} if "vit" in self.name else {})).last_hidden_state


def frozen(trunk, example):
    """Traced, with batch norms folded and channels last."""
    layout = {"memory_format": torch.channels_last}
    graph = torch.jit.optimize_for_inference(torch.jit.trace(trunk.to(**layout), example.to(**layout)))
    return lambda x: graph(x.to(**layout))


def runtimes(name, x):
    """For each way to run the network in float32, a function that runs it once."""
    import onnxruntime
    import openvino

    trunk, file, options = Trunk(name), io.BytesIO(), onnxruntime.SessionOptions()
    torch.onnx.export(trunk, x, file, dynamo=False, opset_version=17, input_names=["x"])
    options.intra_op_num_threads = torch.get_num_threads()
    session = onnxruntime.InferenceSession(file.getvalue(), options)
    core = openvino.Core()
    compiled = core.compile_model(core.read_model(file.getvalue()), "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    return {
        "tuned": functools.partial(frozen(trunk, x), x),
        "ONNX Runtime": lambda: session.run(None, {"x": x.numpy()}),
        "OpenVINO": lambda: compiled(x.numpy()),
    }
