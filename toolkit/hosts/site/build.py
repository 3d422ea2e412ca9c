"""A site, made whole in memory, and then written as a folder or as one file."""

import gzip
import json
import shutil
import uuid
from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path

from toolkit.files.writing import write_whole
from toolkit.hosts.export.html import render
from toolkit.hosts.site.licences import notices
from toolkit.hosts.site.parts import python_parts
from toolkit.hosts.site.stills import still_parts
from toolkit.inputs.errors import InvalidInput
from toolkit.language.messages import languages, messages_for
from toolkit.screens.classroom.game_cards import Shelf
from toolkit.web.assets import STATIC, plotly_source, room_styles, script

PAGE = "index.html"
PARTS = "parts"
MANIFEST = {
    "name": "Boardlab",
    "start_url": PAGE,
    "display": "standalone",
    "background_color": "#ffffff",
    "icons": [{"src": "icon.png", "sizes": "512x512", "type": "image/png"}],
}


class Site:
    def __init__(self, games: Sequence[str], lessons: Sequence[Path], lang: str) -> None:
        cards = {each: Shelf().cards(messages_for("core", each))[0] for each in languages()}
        cards = {each: [c for c in own if c["name"] in games] for each, own in cards.items()}
        self._games, self._lang = [card["name"] for card in cards[lang]], lang
        if faulty := set(games) - set(self._games):
            raise InvalidInput(f"--game: {min(faulty)} fails in play; try tk.check_game on it")
        settings = {"lang": lang, "lessons": [path.name for path in lessons], "cards": cards}
        python = python_parts(self._games, lessons, settings)
        self._later = [name for name in python if name not in ("python", "boardlab")]
        parts = still_parts(cards, lessons) | python | {"plotly": plotly_source()}
        self._parts = {name: gzip.compress(part, mtime=0) for name, part in parts.items()}

    def write_file(self, path: Path) -> None:
        start = "data:application/octet-stream;base64,"
        addresses = {name: start + b64encode(part).decode() for name, part in self._parts.items()}
        write_whole(path, self._page(addresses, is_folder=False))

    def write_folder(self, folder: Path) -> None:
        """Files that are not ours stay, such as a repository's. The site works at every moment."""
        if folder.exists():
            self._write_into(folder)
            return
        draft = folder.with_name(f".{uuid.uuid4().hex}.draft")
        try:
            self._write_into(draft)
            draft.rename(folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)

    def _write_into(self, folder: Path) -> None:
        # A server would take ".gz" for its own compression, and a browser would then undo it.
        addresses = {name: f"{PARTS}/{_digest(part)}.bin" for name, part in self._parts.items()}
        files = {addresses[name]: part for name, part in self._parts.items()} | {
            "icon.png": (STATIC / "icon.png").read_bytes(),
            "manifest.json": json.dumps(MANIFEST).encode(),
            PAGE: self._page(addresses, is_folder=True),
        }
        names = f"const BUILD = {_digest(files[PAGE])!r};\nconst FILES = {json.dumps([*files])};\n"
        files["offline.js"] = (names + script("site-offline.js")).encode()
        (folder / PARTS).mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            write_whole(folder / name, content)
        for old in (folder / PARTS).glob(f"{'[0-9a-f]' * 16}.bin"):
            if f"{PARTS}/{old.name}" not in files:
                old.unlink()

    def _page(self, addresses: Mapping[str, str], is_folder: bool) -> bytes:
        site = {
            "lang": self._lang,
            "games": self._games,
            "labels": {e: messages_for("core", e).group("site-label") for e in languages()},
            "isFolder": is_folder,
            "worker": script("site-worker.js"),
            "later": self._later,
            "parts": {n: {"address": addresses[n], "size": len(p)} for n, p in self._parts.items()},
        }
        own = {"script": script("site.js"), "styles": room_styles("site.css")}
        words, licences = messages_for("core", self._lang), notices(self._games)
        return render("site", words, title="Boardlab", site=site, licences=licences, **own).encode()


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]
