"""Short ways to work an editor, shared by its tests."""

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import after
from toolkit.model.errors import ImpossiblePosition


def clicked(name, clicks, **options):
    """A new draft after some clicks, like "tool red, put A"."""
    return after(tk.load(name, **options).editor().new(seed=1), clicks)


def real(draft):
    return tk.load(draft.game.name, **draft.game.options).position(draft.to_position())


def reason(draft):
    with pytest.raises(ImpossiblePosition) as refusal:
        real(draft)
    return refusal.value.text()
