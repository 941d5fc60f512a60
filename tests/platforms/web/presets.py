"""Presets for the page's tests. They are small, because the GPU is simulated."""
import atexit
import base64
import functools
import json
import struct
import zlib

from support import ROOT, scratch


@functools.cache
def folder():
    return scratch(atexit.register)


def grey_png(width, height, grey):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)) +
            chunk(b"IDAT" + zlib.compress(bytes([0] + [grey] * width) * height)) + chunk(b"IEND"))


def flat_pile(width=96, height=96):
    """The first release's relic, whose pile is one picture, under sand from edge to edge."""
    preset = json.loads((ROOT / "tests/released/0.1.0/presets/relic.json").read_text())
    preset["images"]["thickness"] = "data:image/png;base64," + base64.b64encode(grey_png(width, height, 128)).decode()
    file = folder() / f"flat-{width}x{height}.json"
    file.write_text(json.dumps(preset))
    return file


def still_tank():
    """Half full, and seen from low in front, so that most of the water's picture is its side."""
    file = folder() / "tank.json"
    file.write_text(json.dumps({
        "version": 1, "kind": "water", "water": {"spacing": 0.02}, "tank": {"width": 0.2, "height": 0.2, "depth": 0.1},
        "volumes": [{"x": 0.1, "y": 0.06, "z": 0.05, "width": 0.2, "height": 0.12, "depth": 0.1}], "emitters": [],
        "camera": {"view": "orbit", "yaw": 0, "pitch": 15}}))
    return file
