"""A stand-in for the browser's side of a widget."""

import json


def frame(widget):
    return json.loads(widget._frame)


def progress(widget):
    return json.loads(widget._progress)


def request(widget, action, buffers=(), version=None, may_fail=False, **details):
    """Send what a click would, and return the frame that answers it."""
    message = {"action": action, "version": version or frame(widget)["version"], **details}
    widget._handle_custom_msg(message, list(buffers))
    answer = frame(widget)
    assert may_fail or (answer["notice"] or {}).get("kind") != "error", answer["notice"]
    return answer


def downloads_of(widget):
    """A dict that fills with the files that the widget gives to the browser."""
    files = {}
    widget.send = lambda message, buffers: files.update({message["download"]: buffers[0]})
    return files


def click(widget, moves):
    for move in moves.split(", "):
        request(widget, "move", move=move)
    return frame(widget)


def settle(widget):
    """Let the bots and chance move, and let any long work finish."""
    while progress(widget) or frame(widget)["isDue"]:
        if progress(widget):
            request(widget, "work", tick=progress(widget)["tick"])
        else:
            request(widget, "advance")
    return frame(widget)


def ask(widget, action, **details):
    """A request whose answer may take long work."""
    request(widget, action, **details)
    return settle(widget)


def drawn(widget, name):
    """One trace of an explorer's tree."""
    return next(each for each in frame(widget)["tree"]["figure"]["data"] if each["name"] == name)


def labels(widget):
    """Those of an explorer's nodes, from the root on. A long one is drawn in several lines."""
    targets = frame(widget)["tree"]["targets"]
    return [t["label"].replace("\n", " ") for t in targets if t["request"]["action"] != "toggle"]


def click_node(widget, label, action=None, nth=0):
    """Click an explorer's node by its label or, with `action="toggle"`, the handle beside it."""
    requests = [
        target["request"]
        for target in frame(widget)["tree"]["targets"]
        if target["label"].removeprefix("★ ").replace("\n", " ") == label
        and (target["request"]["action"] == "toggle") == (action == "toggle")
    ]
    return ask(widget, **requests[nth])
