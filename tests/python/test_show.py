import os
import resource
import signal
import stat
import subprocess
import sys

import numpy as np
import pytest
import torch
from conftest import PHOTO, PROGRAM, inspect, program, seeded, wait_until
from PIL import Image

import rootscope
from rootscope import _show, _store, _window

MAP = seeded(64, 5, 7)


@pytest.mark.parametrize(
    ("features", "options", "words"),
    [
        (torch.tensor(MAP, requires_grad=True), {}, []),
        (MAP.transpose(1, 2, 0), {}, []),
        (torch.tensor(np.stack([0 * MAP, MAP])).to(memory_format=torch.channels_last), {"item": 1}, []),
        (np.stack([MAP.reshape(64, -1).T] * 3), {"grid": (5, 7), "item": 2}, ["--grid=5x7"]),
        ({"early": 0 * MAP, "late": torch.tensor(MAP).double()}, {}, []),
    ],
)
def test_each_layout_reaches_the_program(features, options, words, tmp_path):
    view = rootscope.show(features, **options)
    inspect(view.path, *words, "--data", tmp_path)
    np.testing.assert_array_equal(np.load(tmp_path / view.path.stem / "features.npy"), MAP)
    assert view.save(tmp_path / "figure.pdf").read_bytes().startswith(b"%PDF")


def test_bfloat16_is_widened():
    features = torch.tensor(MAP).bfloat16()
    np.testing.assert_array_equal(np.load(rootscope.show(features).path), features.float())


def test_each_form_of_an_image_gives_the_same_pixels():
    photo = Image.open(PHOTO).convert("RGB")
    pixels = np.array(photo)
    unit = torch.tensor(pixels).permute(2, 0, 1) / 255
    mean, std = torch.tensor([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]])[..., None, None]
    for image in (PHOTO, photo, pixels, pixels / 1.0, unit, unit[None], 2 * unit - 1, (unit - mean) / std):
        path = rootscope.show(MAP, image).path
        (beside,) = set(path.parent.glob(f"{path.stem}.*")) - {path}
        np.testing.assert_array_equal(Image.open(beside).convert("RGB"), pixels)


@pytest.mark.parametrize(
    ("arguments", "options", "words"),
    [
        ((np.ones(5),), {}, "two to four axes"),
        (("features.npy",), {}, "not str"),
        ((MAP.astype(complex),), {}, "real numbers"),
        ((MAP,), {"item": 1}, "no item 1"),
        ((MAP,), {"step": 1}, "needs the name"),
        ((MAP,), {"window": True}, "no display"),
        ((MAP, np.ones((7, 8, 9))), {}, "1, 3 or 4 channels"),
        ((MAP, "missing.jpg"), {}, "no image missing.jpg"),
    ],
)
def test_bad_input_is_named(arguments, options, words):
    with pytest.raises((TypeError, ValueError, FileNotFoundError), match=words):
        rootscope.show(*arguments, **options)


def test_a_saved_figure_outlives_the_cache(tmp_path):
    view = rootscope.show(MAP, PHOTO, method="exact", center=True)
    view.save(tmp_path / "first.png", exponent=[0.25, 0.75], colorbars=False)
    with pytest.raises(rootscope.ProgramError, match="--iterations"):
        view.save(tmp_path / "refused.png", iterations=3)
    view.path.unlink()
    program("figure", tmp_path / "first.png", "--out", tmp_path / "again.png")
    assert Image.open(tmp_path / "again.png").tobytes() == Image.open(tmp_path / "first.png").tobytes()
    with pytest.raises(FileNotFoundError, match="Show them again"):
        view.save(tmp_path / "gone.png")


def test_the_cache_is_private_and_bounded(monkeypatch):
    monkeypatch.setattr(_store, "MOST_BYTES", 5.5 * MAP.nbytes)
    folder = [rootscope.show(MAP, name="bounded") for _ in range(20)][-1].path.parent
    assert sorted(os.listdir(folder)) == [f"bounded-{step}.npy" for step in range(15, 20)]
    assert stat.S_IMODE(folder.parent.stat().st_mode) == 0o700
    assert rootscope.show(MAP, name="bounded", step=0).path.parent != folder


def test_a_full_disk_only_warns():
    folder = rootscope.show(MAP, name="full").path.parent
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, limits[1]))
    try:
        with pytest.warns(RuntimeWarning, match="did not show"):
            view = rootscope.show(seeded(2048, 14, 14), PHOTO, name="full")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert os.listdir(folder) == ["full-0.npy"]
    with pytest.raises(OSError):
        view.save("never.pdf")


def test_one_window_takes_arrays_and_files(screen, tmp_path):
    # The later ones are sent while it is starting.
    views = [rootscope.show(seeded(96, 6, 6, seed=seed), PHOTO) for seed in range(3)]
    process = screen.wait_for(views[-1].path.name)
    assert screen.wait_for(rootscope.show(seeded(56, 56, 96), layout="hwd").path.name) == process
    assert screen.wait_for(rootscope.show(seeded(36, 64), grid=(4, 9)).path.name) == process
    assert screen.wait_for(rootscope.show(MAP).path.name) == process

    np.save(tmp_path / "handed.npy", MAP)
    subprocess.run([PROGRAM, "handed.npy"], cwd=tmp_path, check=True, timeout=60)
    assert screen.wait_for("handed.npy") == process
    second = subprocess.Popen([PROGRAM, "--new-window", views[0].path])
    assert screen.wait_for(views[0].path.name) == second.pid
    second.kill()
    second.wait()
    assert stat.S_IMODE(_window.socket_path().parent.stat().st_mode) == 0o700


def test_a_loop_outlasts_a_stopped_and_a_killed_window(screen):
    process = screen.wait_for(rootscope.show(MAP, name="run").path.name)
    os.kill(process, signal.SIGSTOP)
    for _ in range(1200):  # More than the socket queues.
        rootscope.show(MAP, name="run")
    os.kill(process, signal.SIGCONT)
    wait_until(lambda: screen.windows(rootscope.show(MAP, name="run", step=5000).path.name))
    os.kill(process, signal.SIGKILL)
    wait_until(lambda: not screen.windows())
    rootscope.show(MAP, name="run")
    assert _show._window._process.pid == process, "The series started another window."
    assert screen.wait_for(rootscope.show(MAP, name="next").path.name) != process


def test_a_window_that_cannot_open_says_why(screen, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "none-such")
    script = "import numpy, rootscope; rootscope.show(numpy.ones((8, 3, 3)))"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert "window did not open" in done.stderr


def test_a_socket_folder_that_others_can_enter_is_not_used(screen):
    _window.socket_path().parent.chmod(0o755)
    with pytest.raises(rootscope.ProgramError, match="only you"):
        rootscope.show(MAP)
    window = subprocess.Popen([PROGRAM, rootscope.show(MAP, window=False).path])
    wait_until(lambda: screen.windows("features"))
    window.kill()
    window.wait()
    assert os.listdir(f"{os.environ['XDG_RUNTIME_DIR']}/rootscope-{os.getuid()}") == []
