"""The Python layer beside the same method in plain PyTorch: time and peak memory of a forward and a backward pass."""

import argparse
import ctypes
import multiprocessing
import re
from pathlib import Path

import pooling_peers
import torch
from turns import in_turns, timer

import rootscope

SHAPES = [(2048, 14), (512, 28), (256, 28)]
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_MMAP_MAX = -1, -3, -4
libc = ctypes.CDLL(None)


def step_of(side, channels, width, batch):
    torch.manual_seed(0)
    features = (torch.randn(batch, channels, width, width) * torch.rand(channels, 1, 1)).relu_()
    weights = torch.randn(batch, 8192)
    if side == "rootscope":
        describe = rootscope.nn.SecondOrderPool(channels)
    else:  # By the quicker and smaller of its two sketches.
        describe = pooling_peers.describer("ts", channels, "cpu", by_matrix=channels <= 512)
    return lambda: describe(features.detach().requires_grad_()).backward(weights)


def status(name):
    return int(re.search(rf"{name}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def megabytes(*case):
    """How far the resident size rises in a step after the first. It counts what PyTorch's allocator does not see."""
    libc.mallopt(M_MMAP_THRESHOLD, 64 << 10)  # So that each tensor's memory goes back when it is freed.
    step = step_of(*case)
    step()
    libc.malloc_trim(0)
    Path("/proc/self/clear_refs").write_text("5")
    before = status("VmRSS")
    step()
    return status("VmHWM") - before


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batch", type=int, action="append")
    batches = parser.parse_args().batch or [1, 32]
    # Freed memory is kept for the next step. Otherwise fresh pages would take most of plain PyTorch's time.
    libc.mallopt(M_MMAP_MAX, 0)
    libc.mallopt(M_TRIM_THRESHOLD, -1)
    print("| Shape | Batch | ms | Plain PyTorch | MB | Plain PyTorch |\n|---|---|---|---|---|---|")
    for channels, width in SHAPES:
        for batch in batches:
            cases = [(side, channels, width, batch) for side in ("rootscope", "plain")]
            steps = [step_of(*case) for case in cases]
            for step in steps:
                step()
            runs, turns = (7, 5) if batch == 1 else (1, 3)
            ours, peer = in_turns(turns, *(timer(step, runs=runs) for step in steps))
            with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
                memory, peers_memory = pool.starmap(megabytes, cases, chunksize=1)
            print(
                f"| {channels} × {width**2} | {batch} | {ours:.1f} | {peer:.1f} ({peer / ours:.1f}×) "
                f"| {memory:.1f} | {peers_memory:.1f} ({peers_memory / memory:.1f}×) |",
                flush=True,
            )


if __name__ == "__main__":
    main()
