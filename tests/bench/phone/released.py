"""The first release, which is the baseline."""
import os
import shutil
from pathlib import Path

from cache import ROOT, made_once
from support import build, run

COMMIT = "c7cf105"


def tree() -> Path:
    def unpack(folder: Path) -> None:
        run("git", "-C", ROOT, "archive", "-o", folder / "tree.tar", COMMIT)
        shutil.unpack_archive(folder / "tree.tar", folder / "tree")
        os.remove(folder / "tree.tar")

    return made_once(f"{COMMIT}-sources", unpack) / "tree"


def library() -> Path:
    def compile_runtime(folder: Path) -> None:
        build(tree(), folder, "-DSANDSWEEP_BUILD_TOOLS=OFF", "-DSANDSWEEP_SHARED=ON", "-DCMAKE_BUILD_TYPE=Release")

    return next(made_once(f"{COMMIT}-runtime", compile_runtime).rglob("libsandsweep.so"))
