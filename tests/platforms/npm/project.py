"""An empty project outside the checkout, with the package installed as the manual says, bundled by Vite and served."""
import atexit
import functools
import http.server
import json
import shutil
import threading
from pathlib import Path

from banners import BANNER
from parity import SCENES
from support import GESTURE, HERE, ROOT, SAND, run, scratch

EXAMPLES = ("element", "pixi", "three", "phaser")
VITE = "vite@8.4.6"
STAGE = '<!DOCTYPE html><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">' \
        '<style>body { margin: 0 } canvas { display: block }</style><script type="module" src="stage.js"></script>'
QUIET = ("--no-audit", "--no-fund", "--loglevel=error")


@functools.cache
def installed() -> Path:
    folder = scratch(atexit.register)
    run("npm", "init", "--yes", cwd=folder)
    run("npm", "pkg", "set", "type=module", cwd=folder)
    run("npm", "install", *QUIET, ROOT / "build/packages/sandsweep-npm.tgz", cwd=folder)
    for script in (HERE / "npm").glob("*.js"):
        shutil.copy(script, folder)
    return folder


@functools.cache
def with_engines() -> Path:
    folder = installed()
    versions = json.loads((ROOT / "app/hosts/web/package.json").read_text())["devDependencies"]
    run("npm", "install", *QUIET, VITE, *(f"{name}@{versions[name]}" for name in ("pixi.js", "three", "phaser")), cwd=folder)
    shutil.copytree(folder / "node_modules/sandsweep/examples", folder, dirs_exist_ok=True)
    (folder / "public").mkdir()
    for file, name in ((SAND, "relic"), (GESTURE, "gesture"), *((scene.preset, scene.name) for scene in SCENES)):
        shutil.copy(file, folder / f"public/{name}.json")
    shutil.copytree(BANNER.parent, folder / "public/treasures")
    shutil.copytree(folder / "node_modules/sandsweep/sounds", folder / "public/sounds")
    (folder / "stage.html").write_text(STAGE)
    return folder


def bundled(name: str, *pages: str) -> Path:
    folder = with_engines()
    config = {"build": {"outDir": name, "chunkSizeWarningLimit": 4000, "rollupOptions": {"input": pages}}}
    (folder / f"{name}.config.js").write_text(f"export default {json.dumps(config)};")
    run("npx", "vite", "build", "--config", f"{name}.config.js", cwd=folder)
    return folder / name


def served(folder: Path) -> str:
    """Returns its address."""
    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"


@functools.cache
def site_folder() -> Path:
    return bundled("site", "stage.html", "gacha/index.html", *(f"{name}/index.html" for name in EXAMPLES))


@functools.cache
def site() -> str:
    return served(site_folder())
