"""Every engine that runs here, against `sandsweep play`. It leaves their pictures in build/platforms/parity."""
from godot.parity import GodotParity
from npm.other_browsers import OtherBrowsers
from npm.parity import WebParity

__all__ = ["GodotParity", "OtherBrowsers", "WebParity"]
