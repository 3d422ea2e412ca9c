"""A stand-in for the browser's side of a widget."""

import json


def frame(widget):
    return json.loads(widget._frame)


def request(widget, action, buffers=(), version=None, may_fail=False, **details):
    """Send what a click would, and return the frame that answers it."""
    message = {"action": action, "version": version or frame(widget)["version"], **details}
    widget._handle_custom_msg(message, list(buffers))
    answer = frame(widget)
    assert may_fail or (answer["notice"] or {}).get("kind") != "error", answer["notice"]
    return answer


def click(widget, moves):
    for move in moves.split(", "):
        request(widget, "move", move=move)
    return frame(widget)


def settle(widget):
    while frame(widget)["isDue"]:
        request(widget, "advance")
    return frame(widget)
