"""The add-on, in the real engine. It leaves screenshots in build/platforms/parity."""
from godot.demo import GodotDemo
from godot.view import GodotView

__all__ = ["GodotDemo", "GodotView"]
