"""Compiles the engine's numerics against the installed PyTorch, once, and loads them."""

import fcntl
import functools
import hashlib
import os
import platform
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import torch

from ._files import cache_folder, replacing

PACKAGE = Path(__file__).parent
TORCH = Path(torch.__file__).parent
NUMERICS = ["core", "linalg", "pooling"]
# What only the program uses, and the two files of which one is chosen.
LEFT_OUT = {"tuning", "memory_limit", "precision_study", "polar_fit", "formula", "formula_absent"}
KERNELS = [
    "cpu_product",
    "panels",
    "sketch_kernels",
    "eigensolver",
    "householder",
    "divide_and_conquer",
    "secular_equation",
]
FLAGS = ["-std=c++20", "-DNDEBUG", "-fPIC", "-fopenmp", "-fno-math-errno", "-fno-trapping-math", "-w"]
# Nothing is visible to the rest of the process, and what the operators do not call is dropped.
FLAGS += ["-fvisibility=hidden", "-ffunction-sections", "-fdata-sections"]
FLAGS += [f"-D_GLIBCXX_USE_CXX11_ABI={int(torch.compiled_with_cxx11_abi())}"]


class CompileError(RuntimeError):
    """The operators cannot be built here. `show` and `export` do without them."""


def _run_compiler(*words: object) -> None:
    compiler = shlex.split(os.environ.get("CXX") or "c++")
    advice = "Rootscope's operators need g++ 11 or later; CXX names another compiler."
    try:
        done = subprocess.run([*compiler, *map(str, words)], capture_output=True, text=True, errors="replace")
    except OSError as error:
        raise CompileError(f"{compiler[0]} did not start: {error.strerror}. {advice}") from None
    if done.returncode != 0:
        lines = done.stderr.splitlines()
        causes = [line for line in lines if "error" in line or "undefined" in line] or lines
        raise CompileError("\n".join([f"{compiler[0]} failed for PyTorch {torch.__version__}. {advice}", *causes[:5]]))


def _compile_unit(unit: Path, sources: list[Path], *flags: str) -> Path:
    """Many files as one, since most of the time goes to PyTorch's headers."""
    unit.write_text("".join(f'#include "{source}"\n' for source in sources))
    _run_compiler(*FLAGS, *flags, "-I", PACKAGE, "-isystem", TORCH / "include", "-c", unit, "-o", f"{unit}.o")
    return Path(f"{unit}.o")


def _has_muparser(folder: Path) -> bool:
    probe = folder / "probe.cpp"
    probe.write_text("#include <muParser.h>\nint main() { mu::Parser parser; }\n")
    try:
        _run_compiler(probe, "-lmuparser", "-o", folder / "probe")
    except CompileError:
        return False
    return True


def _engine_files(*patterns: str) -> list[Path]:
    return sorted(file for pattern in patterns for file in PACKAGE.glob(f"engine/{pattern}"))


def _link(objects: list[Path], libraries: list[str], target: Path) -> None:
    # Our loops must run on PyTorch's own OpenMP library, where it brings one.
    openmp = [*TORCH.glob("lib/libgomp*"), *TORCH.parent.glob("torch.libs/libgomp*"), "-fopenmp"][0]
    with replacing(target) as partial:
        linking = ["-shared", "-Wl,--gc-sections,--no-undefined", "-L", TORCH / "lib", "-o", partial]
        _run_compiler(*linking, *objects, "-ltorch_cpu", "-lc10", openmp, "-ldl", *libraries)


def _build_into(target: Path, folder: Path, use_kernels: bool) -> None:
    typed = _has_muparser(folder)
    libraries = ["-lmuparser"] if typed else []
    numerics = [file for file in _engine_files(*(f"{part}/*.cpp" for part in NUMERICS)) if file.stem not in LEFT_OUT]
    numerics += [PACKAGE / "operators.cpp", *_engine_files(f"pooling/formula{'' if typed else '_absent'}.cpp")]
    kernels = _engine_files(*(f"kernels/{name}.cpp" for name in KERNELS))
    with ThreadPoolExecutor() as pool:
        common = pool.submit(
            _compile_unit, folder / "numerics.cpp", numerics, "-O2", f"-DROOTSCOPE_FORMULAS={str(typed).lower()}"
        )
        if use_kernels:
            try:
                fast = _compile_unit(folder / "kernels.cpp", kernels, "-O3")
                return _link([common.result(), fast], libraries, target)
            except CompileError:
                common.result()  # If the fault lies there, no stand-in helps.
                print("rootscope: the kernels do not suit this PyTorch, so its own take their place.", file=sys.stderr)
        plain = _compile_unit(folder / "absent.cpp", _engine_files("kernels/absent.cpp"), "-O2")
        return _link([common.result(), plain], libraries, target)


def _library_path(use_kernels: bool) -> Path:
    system = (torch.version.git_version, platform.machine(), platform.libc_ver(), FLAGS, use_kernels)
    key = hashlib.sha256(repr(system).encode())
    engine = _engine_files(*(f"{part}/*" for part in [*NUMERICS, "kernels"]))
    for source in [Path(__file__), PACKAGE / "operators.cpp", *engine]:
        key.update(source.read_bytes())
    return cache_folder() / "operators" / f"torch-{torch.__version__}-{key.hexdigest()[:16]}.so"


def build(afresh: bool = False) -> Path:
    """Gives the library. Processes that start together, as in distributed training, wait for the first."""
    use_kernels = platform.machine() == "x86_64" and os.environ.get("ROOTSCOPE_KERNELS") != "0"
    target = _library_path(use_kernels)
    if target.exists() and not afresh:
        return target
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.with_suffix(".lock").open("w") as lock, tempfile.TemporaryDirectory() as folder:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if afresh or not target.exists():
                print(f"rootscope: compiling the operators for PyTorch {torch.__version__}, once.", file=sys.stderr)
                _build_into(target, Path(folder), use_kernels)
    except OSError as error:
        raise CompileError(f"The operators cannot be written ({error}). XDG_CACHE_HOME names another place.") from None
    return target


@functools.cache
def operators() -> Any:
    library = build()
    try:
        torch.ops.load_library(str(library))  # type: ignore[no-untyped-call]
    except OSError as error:
        cause = error.__cause__ or error
        raise CompileError(f"The operators do not load ({cause}). Run: python -m rootscope build") from None
    return torch.ops.rootscope
