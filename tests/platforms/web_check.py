"""The exported page, in Chromium as a phone. It leaves screenshots in build/platforms/screenshots."""
from web.figures import Figures
from web.gacha import Gacha
from web.layout import Layout
from web.replay import Replay
from web.saving import Saving
from web.touches import Touches
from web.trouble import Trouble
from web.water import Water

__all__ = ["Figures", "Gacha", "Layout", "Replay", "Saving", "Touches", "Trouble", "Water"]
