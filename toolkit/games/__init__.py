"""The games, one folder each. A game registers itself when its folder is imported."""

import pkgutil
from importlib import import_module

from toolkit.core.registry import games

__all__ = ["games"]

for _folder in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_folder.name}")
