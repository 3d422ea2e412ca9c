"""What a class costs the presenter: simulated pupils on loopback, beside a lone visitor."""

import asyncio
import json
import re
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil
from tornado.httpclient import HTTPRequest
from tornado.websocket import websocket_connect

from tests.benchmarks.size import sized
from tests.browser.presenter import running_presenter
from tests.hosts.lines import fetch
from toolkit.catalog.features import games_with

PAUSE = 3  # seconds between a pupil's clicks
SECONDS = sized(45, 10)
SOLVERS = 5
TO_SOLVE = "?game=five-tribes-ring&activity=explorer"  # from the start, which takes minutes


class Page:
    """It reads its messages as a page does, and draws nothing."""

    @classmethod
    async def open(cls, port, query, address, cookie=""):
        request = HTTPRequest(f"ws://127.0.0.1:{port}/line?{query}", headers={"Cookie": cookie})
        page = cls()
        page.socket = await websocket_connect(request, compression_options={})
        page.screens, page.shown, page.bytes = {}, None, 0
        assert "welcome" in json.loads(await page.socket.read_message())
        await page.socket.write_message(json.dumps({"address": address}))
        await page.hear(0)
        page.bytes = page.socket.protocol._wire_bytes_in
        return page

    async def hear(self, screen):
        while (message := json.loads(await self.socket.read_message())).get("screen") is None:
            assert "refused" not in message, message
        self.screens.setdefault(message["screen"], {}).update(message)
        self.shown = message.get("shown", self.shown)
        if message["screen"] != screen:
            await self.hear(screen)

    @property
    def frame(self):
        return self.screens[self.shown]["frame"]

    async def ask(self, action, screen=None, **details):
        screen = self.shown if screen is None else screen
        request = {"action": action, "version": self.frame["version"], **details}
        await self.socket.write_message(json.dumps({"screen": screen, "request": request}))
        await self.hear(screen)

    async def click(self, rng):
        """A legal move or an answer if there is one, and otherwise another step."""
        frame = self.frame
        choices = [each["id"] for each in frame["card"]["choices"] if not each["mark"]]
        if frame["isDue"]:
            await self.ask("advance")
        elif frame["card"]["verdict"] == "open" and frame["previews"] and rng.random() < 0.9:
            await self.ask("move", move=rng.choice(list(frame["previews"])))
        elif frame["card"]["verdict"] != "passed" and choices:
            await self.ask("answer", choice=rng.choice(choices))
        else:
            await self.ask("step", index=rng.randrange(len(frame["contents"]["steps"]) - 1))


async def clicking(page, seed, pause, seconds):
    """How long each click waited for its frame, in milliseconds."""
    rng, waits, end = Random(seed), [], time.monotonic() + seconds
    await asyncio.sleep(rng.uniform(0, pause))
    while time.monotonic() < end:
        start = time.perf_counter()
        await page.click(rng)
        waits.append(1000 * (time.perf_counter() - start))
        await asyncio.sleep(pause * rng.uniform(0.5, 1.5))
    return waits


async def solving(page, seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        report = page.screens[page.shown]["progress"]
        await (page.ask("work", tick=report["tick"]) if report else page.ask("solve"))
    await page.ask("stop")


async def measure(link, server):
    port, games = re.search(r":(\d+)", link)[1], games_with("lesson")
    cookie = fetch(link).getheader("Set-Cookie").partition(";")[0]
    teacher = await Page.open(port, "", "", cookie)
    code = teacher.frame["invitation"]["code"]
    await teacher.ask("mode", 0, mode="free")
    pupils = []

    async def join(address=None):
        address = address or f"?game={games[len(pupils) % len(games)]}&activity=lesson"
        pupils.append(await Page.open(port, f"code={code}&name=N{len(pupils)}", address))
        return pupils[-1]

    async def watch():  # as the teacher's page would, or its messages would pile up
        while await teacher.socket.read_message():
            pass

    watching, lone = asyncio.create_task(watch()), []
    for _ in games:
        await clicking(page := await join(), 0, 0.02, 2)  # to warm up
        lone += await clicking(page, 1, 0.1, sized(10, 3))
    page_bytes = len(fetch(link.partition("?")[0], {"Accept-Encoding": "gzip"}).content)
    print(f"Download before a lesson: {(page_bytes + max(p.bytes for p in pupils)) / 1e3:.0f} KB")
    alone = quantiles(lone, n=20)[-1]
    print(f"Alone: median {median(lone):.1f} ms, 95th percentile {alone:.1f} ms")

    async def crowd(count, solvers=()):
        clickers = (
            clicking(page, seed, PAUSE, SECONDS) for seed, page in enumerate(pupils[:count])
        )
        done = await asyncio.gather(*clickers, *(solving(page, SECONDS) for page in solvers))
        waits = [wait for own in done[:count] for wait in own]
        high = quantiles(waits, n=20)[-1]
        print(
            f"{count} click, {len(solvers)} solve: median {median(waits):.1f} ms, "
            f"95th percentile {high:.1f} ms, ratio {high / alone:.1f} ({len(waits)} clicks)",
            flush=True,
        )

    before, first = server.memory_info().rss, len(pupils)
    for count in (10, 100):
        start = time.perf_counter()
        while len(pupils) < count:
            await join()
        print(f"Up to {count} joined in {time.perf_counter() - start:.1f} s")
        await crowd(count)
        each = (server.memory_info().rss - before) / (count - first) / 1e6
        print(f"  memory: {each:.2f} MB for each further pupil")
    for page in pupils[-SOLVERS:]:
        await page.socket.write_message(json.dumps({"address": TO_SOLVE}))
        await page.hear(0)
    await crowd(100 - SOLVERS, pupils[-SOLVERS:])
    print(f"  memory: {(server.memory_info().rss - before) / (100 - first) / 1e6:.2f} MB each")
    watching.cancel()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, running_presenter(Path(home), "--class") as link:
        (server,) = psutil.Process().children()
        asyncio.run(measure(link, server))
