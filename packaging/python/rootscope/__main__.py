"""python -m rootscope build: compiles the operators now, in place of any earlier build for this PyTorch."""

import sys

if sys.argv[1:] != ["build"]:
    print(f"Usage: {__doc__}", file=sys.stderr)
    sys.exit(0 if sys.argv[1:] in (["--help"], ["-h"]) else 2)

from ._compile import CompileError, build

try:
    print(build(afresh=True))
except CompileError as error:
    sys.exit(str(error))
