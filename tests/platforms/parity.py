"""What every engine must match: the hash and the picture that `sandsweep play` gives for the same scenes."""
import atexit
import functools
import json
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from banners import BANNER, SEED, pull_options, rarest
from support import BUILDS, GESTURE, PROGRAM, ROOT, SAND, TICKS, WATER, check_hash, run, scratch

LIMIT = 2  # The mean difference, in levels of 255.
SIDE = 320
PICTURES = BUILDS / "parity"


@dataclass(frozen=True)
class Scene:
    name: str
    source: Path
    settings: tuple[str, ...] = ()
    pull = None

    @property
    def options(self) -> tuple:
        return tuple(pull_options([self.pull["prize"]], self.pull["seed"])) if self.pull else ()

    @functools.cached_property
    def preset(self) -> Path:
        if not self.settings:
            return self.source
        file = scratch(atexit.register) / f"{self.name}.json"
        run(PROGRAM, "export", self.source, "-o", file, *(word for setting in self.settings for word in ("--set", setting)))
        return file

    @functools.cache
    def reference(self, over: str | None) -> Path:
        """With the backdrop, or without it and over that colour."""
        file = PICTURES / f"play-{self.name}-{over or 'backdrop'}.png"
        PICTURES.mkdir(parents=True, exist_ok=True)
        run(PROGRAM, "play", self.preset, "--gesture", GESTURE, "--ticks", TICKS, "--frame", file, "--frame-size", SIDE, *self.options,
            *(("--over", over) if over else ()))
        return file

    @functools.cached_property
    def size(self) -> list[int]:
        return json.loads(run("identify", "-format", "[%w, %h]", self.reference(None)))


class PayoffScene(Scene):
    """A pull with every effect, whose time limit completes it while they have most of their way to go."""
    pull = {"prize": rarest()["id"], "seed": SEED}

    @functools.cached_property
    def preset(self) -> Path:
        banner = json.loads(self.source.read_text())
        banner["reveal"]["time_limit"] = 0.25
        effects = ("flecks", "cracks", "leak", "glint", "burst", "blow", "rise", "rays")
        banner["banner"]["rarities"][-1]["settings"] |= {f"payoff.{effect}": 1 for effect in effects}
        file = shutil.copytree(self.source.parent, scratch(atexit.register) / self.name) / self.source.name
        file.write_text(json.dumps(banner))
        return file


SCENES = (Scene("sand", SAND), Scene("strata", ROOT / "presets/library/soil.json", ("look.show_tool=true",)),
          Scene("crust", ROOT / "presets/library/fossil.json", ("tools.first=pick",)),
          Scene("heap", ROOT / "tests/released/0.1.0/presets/relic.json"), Scene("water", WATER),
          Scene("pool", ROOT / "presets/library/pool.json", ("look.surface=mesh",)),
          *(Scene(name, ROOT / f"presets/library/{name}.json") for name in ("riverbed", "panning", "rinse")),
          Scene("splashes", WATER, ("look.surface=screen",)), PayoffScene("payoff", BANNER))
# Whether the backdrop shows, and what the engine has behind the view.
LOOKS = tuple((backdrop, behind) for backdrop in (True, False) for behind in ("black", "white"))


def mean_difference(first: Path, second: Path) -> float:
    """In levels of 255, over red, green and blue."""
    done = subprocess.run(["compare", "-alpha", "off", "-metric", "MAE", first, second, "null:"], capture_output=True, text=True,
                          check=False)
    assert done.returncode < 2, done.stderr
    return 255 * float(done.stderr.split("(")[1].rstrip(") \n"))


def picture_file(engine: str, scene: Scene, backdrop: bool, behind: str) -> Path:
    PICTURES.mkdir(parents=True, exist_ok=True)
    return PICTURES / f"{engine.replace(' ', '-')}-{scene.name}-{'backdrop' if backdrop else 'bare'}-{behind}.png"


def check_parity(test, engine: str, hashes: dict[Scene, str]) -> None:
    """For an engine that has written each picture_file()."""
    worst = 0.0
    for scene in SCENES:
        with test.subTest(scene.name):
            check_hash(test, engine, scene.preset, hashes[scene], options=scene.options)
        for backdrop, behind in LOOKS:
            file = picture_file(engine, scene, backdrop, behind)
            difference = mean_difference(file, scene.reference(None if backdrop else behind))
            worst = max(worst, difference)
            with test.subTest(file.name):
                test.assertLessEqual(difference, LIMIT)
    print(f"at most {worst:.2f}/255", end=" ", flush=True)
