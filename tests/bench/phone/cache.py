"""Where the phone benchmark keeps what it has fetched and built."""
import fcntl
import os
import sys
from collections.abc import Callable
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
CACHE = Path(os.environ.get("SANDSWEEP_PHONE_CACHE") or ROOT / "build/phone").resolve()
sys.path.append(str(ROOT / "tests/platforms"))


def made_once(name: str, make: Callable[[Path], None]) -> Path:
    """A folder of the cache, which `make` fills unless an earlier run has finished doing so."""
    folder = CACHE / name
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "done").exists():
            make(folder)
            (folder / "done").touch()
    return folder
