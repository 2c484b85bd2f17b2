"""show.py PHOTO: the time from rootscope.show to the pixels of an X server, and memory over a thousand calls."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import torch
from PIL import Image

import rootscope

WIDTH, HEIGHT = 1600, 1000


def megabytes(process):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[1]) / 1024


def features_for(call):
    """New values each time, bright in the upper or the lower half by turns."""
    features = torch.randn(2048, 14, 14).relu_()
    features[:, 7 * (call % 2) :][:, :7] *= 4
    return features


def latencies(image, pixels):
    times = []
    for call in range(41):
        features = features_for(call)
        time.sleep(1)
        middle = pixels[::8, 400:1200:8]  # Clear of the list and the settings.
        before = middle.copy()
        start = time.perf_counter()
        rootscope.show(features, image)
        returned = time.perf_counter()
        while (middle != before).mean() < 0.05:
            time.sleep(0.001)
        times.append((1e3 * (returned - start), 1e3 * (time.perf_counter() - start)))
    return zip(*times[1:], strict=True)


def measure(photo, folder):
    pixels = np.memmap(folder / "Xvfb_screen0", np.uint8, "r")[-4 * WIDTH * HEIGHT :].view(np.uint32)
    pixels = pixels.reshape(HEIGHT, WIDTH)
    image = torch.tensor(np.array(Image.open(photo).convert("RGB").resize((448, 448)))).permute(2, 0, 1) / 255
    rootscope.show(features_for(1), image)
    search = ["xdotool", "search", "--sync", "--name", "npy.*Rootscope", "getwindowpid"]
    window = int(subprocess.check_output(search, timeout=60))
    returned, drawn = latencies(image, pixels)
    print(f"It returns in {statistics.median(returned):.1f} ms.")
    print(f"On screen in {statistics.median(drawn):.0f} ms; the slowest of {len(drawn)} took {max(drawn):.0f}.")
    for step in range(1001):
        rootscope.show(features_for(step), image, name="series", step=step)
        time.sleep(0.05)
        if step % 200 == 0:
            print(f"After {step} calls: Python {megabytes('self'):.0f} MB, the window {megabytes(window):.0f} MB.")


def main():
    os.environ.setdefault("ROOTSCOPE_PROGRAM", str(Path(__file__).resolve().parents[2] / "build/bin/rootscope"))
    os.environ.pop("WAYLAND_DISPLAY", None)
    with tempfile.TemporaryDirectory() as folder:
        for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"):
            os.environ[name] = folder
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder, "-noreset"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
            try:
                measure(sys.argv[1], Path(folder))
            finally:
                server.terminate()  # The window ends with it.


if __name__ == "__main__":
    main()
