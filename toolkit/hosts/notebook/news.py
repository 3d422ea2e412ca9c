"""What has changed between two frames. `toolkit/web/static/news.js` puts the new one together."""

from toolkit.drawing.svg import SEAM
from toolkit.screens.screen import Frame


def news_between(old: Frame, new: Frame) -> Frame:
    """A part of the picture that the page has already is given as its place in the old one."""
    changed = {name: value for name, value in new.items() if name not in old or old[name] != value}
    news = {"after": old["answer"], "changed": changed, "gone": [*old.keys() - new.keys()]}
    if "picture" in changed and "picture" in old:
        places = {part: at for at, part in enumerate(old["picture"].split(SEAM))}
        news["parts"] = [places.get(part, part) for part in changed.pop("picture").split(SEAM)]
    return news
