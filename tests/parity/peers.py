"""What Rootscope does, as a researcher would write it in PyTorch."""

import functools
import io

import timm
import torch
from PIL import Image, ImageOps
from torchvision.transforms import functional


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
