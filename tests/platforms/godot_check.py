"""The add-on, in the real engine. It leaves screenshots in build/platforms/parity."""
from godot.banner import GodotBanner
from godot.demo import GodotDemo
from godot.view import GodotView

__all__ = ["GodotBanner", "GodotDemo", "GodotView"]
