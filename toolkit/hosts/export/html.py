"""Filling in a page's template. Every value is escaped unless the template says otherwise."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from toolkit.language.messages import Messages
from toolkit.language.writing_systems import runs_right_to_left

_TEMPLATES = Environment(
    loader=PackageLoader("toolkit.hosts.export"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
_TEMPLATES.filters["direction"] = lambda text: "rtl" if runs_right_to_left(text) else "ltr"


def render(template: str, words: Messages, **values: Any) -> str:
    return _TEMPLATES.get_template(f"{template}.html.j2").render(words=words, **values)
