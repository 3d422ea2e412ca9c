"""Traits that stand for a screen's attributes, so that they can be observed, set and linked."""

from typing import Any

from traitlets import TraitError, TraitType

from toolkit.inputs.errors import InvalidInput


class InvalidTraitValue(TraitError, InvalidInput):
    """Code that is written for ipywidgets expects the one, and our own users the other."""


class ScreenTrait(TraitType[Any, Any]):
    """The attribute of the same name, on the widget's `screen`.

    It is never synchronised with the page, since a state holds every secret.
    """

    def set(self, widget: Any, value: Any) -> None:
        assert self.name
        if value == getattr(widget.screen, self.name):
            return
        try:
            with widget.screen.changing():  # which ends by showing, and so with `follow`
                setattr(widget.screen, self.name, value)
        except InvalidInput as problem:
            raise InvalidTraitValue(str(problem)) from None

    def follow(self, widget: Any) -> None:
        """Take the screen's value, and tell the observers if it is new."""
        assert self.name
        super().set(widget, getattr(widget.screen, self.name))
