"""The npm package, in Node and in Chromium. It leaves screenshots in build/platforms/parity."""
from npm.engines import Engines
from npm.package import Package

__all__ = ["Engines", "Package"]
