"""Where the art and the sounds are, in a checkout and once installed."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries both folders inside the package; a checkout keeps them beside it.
INSTALLED = (_PACKAGE / "assets").is_dir()
ROOT = _PACKAGE if INSTALLED else _PACKAGE.parent
ASSETS = ROOT / "assets"
SOUNDS = ROOT / "sounds"
