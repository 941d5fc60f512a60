"""One pull of the shipped banner, which each engine must dig as `sandsweep play` does."""
import functools
import json
from pathlib import Path

from support import GESTURE, PROGRAM, ROOT, TICKS, native, run

BANNER = ROOT / "presets/library/treasures/banner.json"
SEED = 4000000007  # It does not fit in a signed integer.


@functools.cache
def rarest() -> dict:
    """Its entry in the pool."""
    rules = json.loads(BANNER.read_text())["banner"]
    return next(listed for listed in rules["pool"] if listed["rarity"] == rules["rarities"][-1]["name"])


def prize_file() -> Path:
    return BANNER.parent / rarest()["file"]


def check_pull(test, found_hash: str, receipt: Path) -> None:
    """For an engine that has made that pull, and played the conformance gesture."""
    expected = native(BANNER, GESTURE, TICKS, ("--prize", rarest()["id"], "--pull", SEED))["hash"]
    test.assertEqual(found_hash, expected)
    test.assertEqual(verified(receipt)["hash"], expected)


def verified(receipt: Path) -> dict:
    return json.loads(run(PROGRAM, "verify", BANNER, receipt))
