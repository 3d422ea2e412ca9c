"""The teacher's page for a class: how to join, who is here, set work and games."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from typing import Any
from urllib.parse import quote

import segno

from toolkit.catalog.features import player_counts
from toolkit.catalog.registry import load
from toolkit.inputs.errors import InvalidInput
from toolkit.language.formatting import seat_name
from toolkit.language.players import naming
from toolkit.screens.classroom.game_cards import Shelf
from toolkit.screens.classroom.own_lessons import OwnLessons
from toolkit.screens.live.hub import Hub
from toolkit.screens.live.set_work import (
    assignment_of,
    outline_for,
    plan_for,
    title_of,
    titles_in,
    work_on_offer,
)
from toolkit.screens.screen import Frame, Screen
from toolkit.teaching.live.assignments import Assignment
from toolkit.teaching.live.live_class import LiveClass
from toolkit.teaching.live.pupils import Pupil
from toolkit.teaching.live.tables import SharedTable, deal_tables
from toolkit.teaching.practice.recall import is_ready
from toolkit.teaching.practice.sheets import check_standing, right_and_asked
from toolkit.teaching.progress_file import LessonProgress

MOST_RULES = 3  # in the list of those that pupils are stuck on


class ClassPanel(Screen):
    """`show` puts "marks" or one of the class's games on the projector, or else on the board."""

    def __init__(
        self, hub: Hub, game: str | None, lessons: OwnLessons, lang: str, show: Callable[..., None]
    ) -> None:
        super().__init__(lang)
        self._hub, self._game, self._lessons, self._show = hub, game, lessons, show
        self._address = 0  # which of the machine's is shown

    @property
    def _live(self) -> LiveClass:
        if self._hub.live is None:
            raise InvalidInput(self.words("live:no-class"))
        return self._hub.live

    # What the page shows

    def compose(self) -> Frame:
        frame: Frame = {"invitation": self._invitation(), "isOn": self._hub.live is not None}
        if self._hub.live is None:
            return frame | {"hasMarks": self._hub.ended is not None}
        live, state = self._live, self._live.state
        numbers = live.numbers()
        order = (lambda p: numbers[p.id]) if state.hides_names else (lambda p: p.name.casefold())
        pupils = sorted(live.pupils.values(), key=order)
        rows = [self._row(pupil, numbers[pupil.id]) for pupil in pupils]
        frame |= {"pupils": rows, "isLocked": state.is_locked, "hidesNames": state.hides_names}
        frame["folder"] = self.words("live:folder", folder="/".join(live.folder.parts[-2:]))
        if state.mode == "work" and state.assignment:
            frame["news"] = self._add_work(state.assignment, pupils, rows)
        elif live.tables:
            frame |= self._tables(rows)
        return frame

    def _invitation(self) -> dict[str, Any] | None:
        if not (invitation := self._hub.host.invitation()):
            return None
        addresses, code = invitation
        address = addresses[self._address % len(addresses)]
        picture = _qr_code(f"{address}?code={quote(code)}")
        return {"address": address, "code": code, "qr": picture, "hasOthers": len(addresses) > 1}

    def _row(self, pupil: Pupil, number: int) -> dict[str, Any]:
        is_hidden = self._live.state.hides_names
        name = self.words("live:nameless", number=number) if is_hidden else pupil.name
        return {"id": pupil.id, "name": name, "isHere": pupil.id in self._hub.pupils}

    def _add_work(
        self, work: Assignment, pupils: list[Pupil], rows: list[dict[str, Any]]
    ) -> list[str]:
        """Gives what was set, and the rules that most are stuck on."""
        outline, words, titles = outline_for(work), self.words, titles_in(work, self.lang)
        stuck: dict[str, list[str]] = defaultdict(list)  # the pupils, by a rule's title
        for pupil, row in zip(pupils, rows, strict=True):
            done = pupil.work_in(outline)
            own = [titles[rule] for rule in work.stuck_on(done) if rule in titles]
            row |= self._standing(work, done) | {"stuckOn": self._some_of(own)}
            row["isStuck"] = bool(own) and not row["isDone"]
            for title in own:
                stuck[title].append(pupil.id)
        # One step may teach several rules, and must not crowd out the others.
        alike: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for title, who in stuck.items():
            alike[tuple(who)].append(title)
        most = sorted(alike, key=len, reverse=True)[:MOST_RULES]
        lines = (words("live:stuck", rule=self._some_of(alike[w]), count=len(w)) for w in most)
        return [words("live:is-set", title=title_of(work, self.lang)), *lines]

    def _some_of(self, titles: list[str]) -> str:
        first, rest = self.words("list:comma").join(titles[:MOST_RULES]), len(titles) - MOST_RULES
        return self.words("live:and-more", first=first, count=rest) if rest > 0 else first

    def _standing(self, work: Assignment, done: LessonProgress) -> dict[str, Any]:
        words = self.words
        if work.kind == "practice":
            right, asked = right_and_asked(done)
            return {"note": words("live:right", right=right, count=asked), "isDone": False}
        if work.kind == "check":
            tally, note = check_standing(done, words)
            return {"tally": tally, "note": note, "isDone": is_ready(done)}
        steps = work.steps_in(done)
        passed = sum(step.passed for step in steps.values())
        plan, is_done = plan_for(work), passed == len(steps)
        numbered = [plan.steps[index].id for index in plan.numbering(work.steps)]
        is_at = not is_done and done.current in numbered
        note = words("live:at-step", number=numbered.index(done.current) + 1) if is_at else ""
        return {"tally": f"{passed}/{len(steps)}", "note": note, "isDone": is_done}

    def _tables(self, rows: list[dict[str, Any]]) -> Frame:
        live, words, tables, seats = self._live, self.words, [], []
        for file, table in live.tables.items():
            label = words("live:table", number=re.sub(r"\D", "", file))
            state, start = table.record.state, f"{label}: " * (len(live.tables) > 1)
            is_open = state.to_move is None or not state.game.has_secrets  # to be looked into
            status = self._status(table)
            tables.append({"file": file, "label": label, "status": status, "isOpen": is_open})
            seats += [[f"{file} {at}", start + seat_name(at)] for at in range(len(table.teams))]
            for row in rows:
                if (seat := table.seat_of(row["id"])) is not None:
                    row["seat"] = f"{file} {seat}"
        return {"tables": tables, "seats": seats}

    def _status(self, table: SharedTable) -> str:
        state = table.record.state
        with naming(() if self._live.state.hides_names else self._live.names_at(table)):
            if state.to_move is None:
                return state.view(None).prompt().text(self.lang)
            if [] in table.teams:
                return self.words("live:empty-seat", seat=table.teams.index([]))
            return self.words("live:waiting-for", seat=state.to_move)

    # The class

    def on_start(self) -> None:
        self._hub.host.start_class()

    def on_end(self) -> None:
        folder = "/".join(self._live.folder.parts[-2:])
        self._hub.host.end_class()
        self.tell("done", self.words("live:ended", folder=folder))

    def on_other_address(self) -> None:
        self._address += 1

    def on_lock(self, is_on: bool) -> None:
        self._live.state.is_locked = bool(is_on)
        self._live.save()

    def on_hide_names(self, is_on: bool) -> None:
        self._live.state.hides_names = bool(is_on)
        self._live.save()

    def on_remove(self, pupil: str) -> None:
        self._live.remove(pupil)
        self._hub.host.send_away(pupil)
        self._hub.set_mode(self._live.state.mode)

    def on_marks(self) -> None:
        self._show("marks")

    # Setting work

    def on_open_work(self) -> None:
        words = self.words
        games = [
            {"name": card["name"], "title": card["title"], "work": work}
            for card in Shelf().cards(words)[0]
            if (work := list(work_on_offer(card, self._lessons, words)))
        ]
        self.dialog = {"name": "set-work", "games": games, "game": self._game}

    def on_set_work(self, game: str, kind: str, first: int, last: int) -> None:
        work = assignment_of(game, kind, first, last, self._lessons, self.words)
        outline_for(work)  # so that a faulty one is refused here, and not on every device
        self._live.state.assignment, self._game = work, game
        self._hub.set_mode("work")
        self.tell("done", self.words("live:work-set"))

    # Games

    def on_open_teams(self) -> None:
        games = [
            {"name": c["name"], "title": c["title"], "players": player_counts(load(c["name"]))}
            for c in Shelf().cards(self.words)[0]
        ]
        is_playing = any(t.record.state.to_move is not None for t in self._live.tables.values())
        self.dialog = {"name": "teams", "games": games, "game": self._game, "isPlaying": is_playing}

    def on_teams(self, game: str, players: int, is_one_game: bool) -> None:
        """Whoever is away is seated last, so that no seat waits for them."""
        live, chosen = self._live, load(game)
        chosen = chosen if players == chosen.players else load(game, players=players)
        here = [pupil for pupil in live.pupils if pupil in self._hub.pupils]
        if len(here) < players:
            raise InvalidInput(self.words("live:too-few", count=players))
        live.set_tables(deal_tables(chosen, here, 1 if is_one_game else len(here) // players))
        for pupil in live.pupils.keys() - here:
            live.seat_anywhere(pupil)
        self._game = game
        self._hub.set_mode("teams")
        self.tell("done", self.words("live:games-begun"))
        if is_one_game:
            self._show(next(iter(live.tables)))

    def on_seat(self, pupil: str, seat: str) -> None:
        live, (file, number) = self._live, seat.split()
        if pupil in live.pupils:
            live.unseat(pupil)
            live.tables[file].teams[int(number)].append(pupil)
            self._hub.set_mode(live.state.mode)

    def on_project(self, file: str, on_board: bool = False) -> None:
        self._show(file, on_board)


@lru_cache(maxsize=8)
def _qr_code(text: str) -> str:
    return segno.make_qr(text).svg_inline(omitsize=True, light="#fff", border=3)
