"""Asks host/main.cpp about one version of the runtime, and counts its frames on ARM."""
import json
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cache import HERE, ROOT
from support import CORES, run

sys.path.append(str(HERE / "arm"))
import count as arm

AUTO, CPU, GPU = range(3)  # As sandsweep.h numbers the backends.


def build_host() -> None:
    run("cmake", "--build", ROOT / "build", "--parallel", CORES, "--target", "sandsweep-phone-host")


def ask(job: str, **request: object) -> Any:
    return json.loads(run(ROOT / "build/sandsweep-phone-host", json.dumps({"job": job, **request}, default=str)))


@dataclass(frozen=True)
class Version:
    tree: Path
    counts: Path  # The table of its shaders.
    scratch: Path
    commit: str | None = None
    library: Path | str = ""

    def preset(self, name: str) -> Path:
        return self.tree / f"presets/library/{name}.json"

    def ask(self, job: str, preset: Path, **request: object) -> Any:
        return ask(job, preset=preset, library=self.library, **request)

    def play(self, preset: Path, **request: object) -> dict[str, Any]:
        return self.ask("play", preset, counts=self.counts, state=self.scratch / "dig", **request)

    def play_and_count(self, preset: Path, backend: int = AUTO) -> dict[str, Any]:
        """Adds the instructions and each core's time, the assumed driver's included."""
        print(f"counting {preset.stem} of {self.commit or 'this tree'} on ARM", file=sys.stderr)
        played = self.play(preset, backend=backend)
        arguments = (preset, self.scratch / "dig", played["counted_frames"], *played["picture"], backend)
        sections = arm.count("frame", list(map(str, arguments)), self.commit)["sections"]

        def total(name: str) -> float:
            return sum(section[name] for section in sections.values())

        return {**played, "sections": sections, "instructions": total("instructions"),
                "cpu_ms": total("a75_ms") + played["driver_ms"], "a55_ms": total("a55_ms") + played["driver_ms"]}
