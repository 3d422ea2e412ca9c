"""Where the data and notebooks that come with Boardlab are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel carries them inside the package; a checkout keeps them beside it.
_HOME = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

DATA = _HOME / "data"
NOTEBOOKS = _HOME / "notebooks"
