"""OpenSpiel's turn-based games as Boardlab games. OpenSpiel is imported only when one is opened."""

from toolkit.core.registry import add_family
from toolkit.openspiel.game import PREFIX, class_for, from_openspiel

__all__ = ["from_openspiel"]

add_family(PREFIX, class_for)  # so that a saved record finds its game in any process
