"""The first release, which is the baseline."""
from pathlib import Path

from cache import made_once
from host import arm
from support import build

COMMIT = "c7cf105"


def tree() -> Path:
    return arm.tree_of(COMMIT)


def library() -> Path:
    def compile_runtime(folder: Path) -> None:
        build(tree(), folder, "-DSANDSWEEP_BUILD_TOOLS=OFF", "-DSANDSWEEP_SHARED=ON", "-DCMAKE_BUILD_TYPE=Release")

    return next(made_once(f"{COMMIT}-runtime", compile_runtime).rglob("libsandsweep.so"))
