import os
import subprocess
import sys
import tarfile
import zipfile
from importlib import metadata

import nbformat
import pytest
from conftest import ROOT, program
from nbclient import NotebookClient

STATE = """
import os, signal, sys, threading, warnings, torch

def state():
    caught = [line for line in open("/proc/self/status") if line.startswith(("SigCgt", "SigIgn"))]
    a = torch.linspace(0, 1, 90000).view(300, 300)
    return dict(
        environment=dict(os.environ), signals=caught, threads=(threading.active_count(), torch.get_num_threads()),
        random=torch.get_rng_state().tolist(), filters=list(warnings.filters), path=list(sys.path),
        tf32=(torch.backends.cudnn.allow_tf32, torch.backends.cuda.matmul.allow_tf32),
        switches=(torch.backends.cudnn.deterministic, torch.is_grad_enabled(), torch.get_default_dtype()),
        denormal=(torch.tensor(1e-40) * 1).item(), product=(a @ a).sum().item(),
        libraries={line.split("/")[-1] for line in open("/proc/self/maps") if "libQt" in line or "omp" in line},
    )

before = state()
import rootscope
features = torch.linspace(0, 1, 2 * 16 * 9).view(2, 16, 3, 3).sin().requires_grad_()
rootscope.nn.SecondOrderPool(16)(features).sum().backward()
rootscope.show(features)
after = state()
assert after == before, [name for name in before if before[name] != after[name]]
"""


def python(script, folder, **environment):
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=folder, env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_its_version_is_the_programs():
    assert program("--version").split()[1] == metadata.version("rootscope")


def test_it_changes_nothing_in_the_process(tmp_path):
    python(STATE, tmp_path)
    python("import sys, rootscope; assert 'torch' not in sys.modules", tmp_path)


def test_show_and_export_need_no_compiler(tmp_path):
    script = """
import torch, rootscope
rootscope.show(torch.rand(8, 3, 3)).save("figure.svg")
rootscope.export(torch.nn.Conv2d(3, 4, 3), torch.zeros(3, 32, 32), "model.pt2")
try:
    rootscope.pseudo_root(torch.eye(3))
except rootscope.nn.CompileError as error:
    print(error)
"""
    assert "no-compiler did not start" in python(script, tmp_path, CXX="no-compiler", XDG_CACHE_HOME=str(tmp_path))
    assert (tmp_path / "figure.svg").exists() and (tmp_path / "model.pt2").exists()


def test_the_source_archive_builds_the_same_wheel(tmp_path):
    build = "import backend; print(backend.build_{}({!r}))".format
    source = python(build("sdist", str(tmp_path)), ROOT / "packaging/python").strip()
    with tarfile.open(tmp_path / source) as archive:
        archive.extractall(tmp_path, filter="data")
    records = []
    for folder in (ROOT / "packaging/python", tmp_path / source.removesuffix(".tar.gz")):
        with zipfile.ZipFile(tmp_path / python(build("wheel", str(tmp_path)), folder).strip()) as wheel:
            records.append(wheel.read(wheel.namelist()[-1]).decode())
    assert records[0] == records[1] and "rootscope/engine/linalg/roots.cpp" in records[0]


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_the_manuals_notebook_runs_and_draws_each_picture_once(tmp_path):
    notebook = nbformat.read(ROOT / "docs/example/tour.ipynb", 4)
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": tmp_path}}).execute()
    for cell in notebook.cells:
        outputs = cell.get("outputs", [])
        pictures = sum("image/png" in output.get("data", {}) for output in outputs)
        assert pictures == (cell.cell_type == "code" and "rootscope.show(" in cell.source), cell.source
        assert not any("Warning" in output.get("text", "") for output in outputs), outputs
    assert (tmp_path / "figure.pdf").exists() and (tmp_path / "model.pt2").exists()
