"""Builds the package, as PEP 517 describes.

Setuptools would need the `wheel` package, which `pip install --no-build-isolation` does not find in a new environment.
"""

import base64
import email
import hashlib
import tarfile
import zipfile
from pathlib import Path

HERE = Path(__file__).parent
NAME = f"rootscope-{email.message_from_string((HERE / 'PKG-INFO').read_text())['Version']}"
ENGINE_FILES = ["core/*", "linalg/*", "pooling/*", "kernels/*", "models/*.h", "models/executors/*.h"]
WHEEL = b"Wheel-Version: 1.0\nGenerator: rootscope\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def package_files() -> list[str]:
    patterns = ["*.py", "*.cpp", "py.typed", *(f"engine/{pattern}" for pattern in ENGINE_FILES)]
    if not (HERE / "rootscope/engine/core").is_dir():
        raise FileNotFoundError("The engine's sources are missing. Build the package within a whole clone.")
    return sorted(str(file.relative_to(HERE)) for pattern in patterns for file in HERE.glob(f"rootscope/{pattern}"))


def record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    info = f"{NAME}.dist-info"
    files = {name: (HERE / name).read_bytes() for name in package_files()}
    files[f"{info}/METADATA"] = (HERE / "PKG-INFO").read_bytes()
    files[f"{info}/LICENSE"] = (HERE / "LICENSE").read_bytes()
    files[f"{info}/WHEEL"] = WHEEL
    record = "".join(record_line(*file) for file in files.items()) + f"{info}/RECORD,,\n"
    path = Path(wheel_directory, f"{NAME}-py3-none-any.whl")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, content in files.items():
            wheel.writestr(name, content)
        wheel.writestr(f"{info}/RECORD", record)
    return path.name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    path = Path(sdist_directory, f"{NAME}.tar.gz")
    with tarfile.open(path, "w:gz", dereference=True) as archive:
        for name in ["pyproject.toml", "PKG-INFO", "LICENSE", "backend.py", *package_files()]:
            archive.add(HERE / name, f"{NAME}/{name}")
    return path.name
