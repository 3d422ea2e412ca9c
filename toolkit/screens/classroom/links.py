"""Addresses, as in `?game=GAME&activity=lesson&step=3`. A shared game follows as `#share=…`.

A browser sends nothing after the `#` to any server. What is there is a record, and only data.
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from toolkit.files.reading import parse_data
from toolkit.inputs.errors import InvalidInput
from toolkit.inputs.normalise import plain
from toolkit.language.messages import Messages

LONGEST_LINK = 30_000  # characters
MOST_SHARED_BYTES = 1_000_000  # once unpacked


class Link(NamedTuple):
    game: str = ""
    activity: str = ""  # or the file of a teacher's lesson
    step: str = ""  # its number or its id
    path: str = ""  # "short" or "full"
    lang: str = ""
    share: str = ""

    @classmethod
    def read(cls, address: str) -> "Link":
        """Other parts, such as those that a learning platform adds, are passed over."""
        pairs = parse_qsl(address.removeprefix("?").replace("#", "&"))
        given = {plain(name): value.strip() for name, value in pairs}
        return cls(**{name: given[name] for name in cls._fields if name in given})

    @property
    def address(self) -> str:
        """
        >>> Link("khiva", "lesson", step="3").address
        '?game=khiva&activity=lesson&step=3'
        """
        parts = {name: value for name, value in self._asdict().items() if value}
        share = parts.pop("share", None)
        return f"?{urlencode(parts, safe='/')}" * bool(parts) + f"#share={share}" * bool(share)


def packed(record: dict[str, Any], words: Messages) -> str:
    content = json.dumps(record, separators=(",", ":")).encode()
    text = urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip("=")
    if len(text) > LONGEST_LINK or len(content) > MOST_SHARED_BYTES:
        raise InvalidInput(words("link:too-big-to-share"))
    return text


def unpacked(text: str, words: Messages) -> dict[str, Any]:
    if len(text) > LONGEST_LINK:
        raise InvalidInput(words("link:too-long", most=LONGEST_LINK))
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(urlsafe_b64decode(f"{text}=="), MOST_SHARED_BYTES + 1)
    except (ValueError, zlib.error):
        raise InvalidInput(words("link:damaged")) from None
    if len(content) > MOST_SHARED_BYTES:
        raise InvalidInput(words("link:too-big"))
    if not unpacker.eof:  # where the checksum is
        raise InvalidInput(words("link:damaged"))
    return parse_data(content)
