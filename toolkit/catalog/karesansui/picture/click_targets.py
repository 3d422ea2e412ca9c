"""The mover's garden as a control: what a click on each cell does, and what it would score."""

from typing import NamedTuple

from toolkit.catalog.karesansui.components import CELLS, FACES, STONES, orientations, turned
from toolkit.catalog.karesansui.guidance import tiles_to_lay
from toolkit.catalog.karesansui.picture import art
from toolkit.catalog.karesansui.picture.garden import Layout, cell_halo, points_label
from toolkit.catalog.karesansui.picture.tile_art import tile
from toolkit.catalog.karesansui.scoring import score_sheet
from toolkit.catalog.karesansui.settings import Settings
from toolkit.catalog.karesansui.state import Facts, Player
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.drawing.svg import Canvas, placed, tag

MOST_FACES_WITH_REFUSALS = 6  # with more, only legal cells are drawn, to keep the picture small


class Targets(NamedTuple):
    settings: Settings
    layout: Layout
    player: Player
    canvas: Canvas

    def cell(self, cell: int, move: str, after: Player, look: str, tool: str) -> None:
        """A cell that makes `move`, which puts `tool` there: a face, a stone, "monk" or "clear".

        Pointing at it shows `look` there, and the change in score.
        """
        kind = "tile" if tool in FACES else tool
        name = self.canvas.words("pieces.garden:changed", kind=kind, tool=tool, cell=CELLS[cell])
        with self.canvas.place(f"target:{move}", move=move, label=name):
            self.canvas.add(cell_halo(self.layout, cell, "transparent"))
        if self.canvas.offers(move):
            gain = self._score(after) - self._score(self.player)
            is_walk = (after.garden, after.stones) == (self.player.garden, self.player.stones)
            label = "" if is_walk else points_label(gain, 36, -20)
            self.canvas.ghost(move, placed(*self.layout.at(cell), look, label))

    def _score(self, player: Player) -> int:
        return sum(score_sheet(self.settings, player).values())

    def tiles(self, face: str, with_refusals: bool) -> None:
        for cell, name in enumerate(CELLS):
            move = f"lay {name} {face}"
            if with_refusals or self.canvas.offers(move):
                self._lay(cell, face, move)

    def _lay(self, cell: int, face: str, move: str) -> None:
        self.cell(cell, move, self.player.with_tile(cell, face), tile(face, self.canvas), face)

    def stones(self, kind: str, move: str, lifted: Player) -> None:
        look = placed(5, 0, self.canvas.reuse(f"stone-{kind}", art.STONES[kind]))
        for cell, name in enumerate(CELLS):
            self.cell(cell, f"{move} {name}", lifted.with_stone(cell, kind), look, kind)

    def walks(self) -> None:
        monk = tag("g", art.monk(SEAT_STYLES[self.layout.seat].colour), opacity=0.75)
        look = self.canvas.reuse(f"monk-{self.layout.seat}", placed(-36, 8, monk))
        for cell, name in enumerate(CELLS):
            self.cell(cell, f"walk {name}", self.player, look, "monk")

    def turns(self) -> None:
        for cell, face in enumerate(self.player.garden):
            if face:
                self._lay(cell, turned(face), f"turn {CELLS[cell]}")

    def masonry(self) -> None:
        movable = [at for at, name in enumerate(CELLS) if self.canvas.offers_any(f"move {name} ")]
        for cell in movable:
            kind, lifted = self.player.stones[cell], self.player.with_stone(cell, "")
            with self.canvas.when(CELLS[cell]):
                self.stones(kind, f"move {CELLS[cell]}", lifted)
        for cell in movable:
            with self.canvas.pick(CELLS[cell], CELLS[cell]):
                self.canvas.add(cell_halo(self.layout, cell, "transparent"))


def draw_targets(settings: Settings, layout: Layout, facts: Facts, canvas: Canvas) -> None:
    player = facts.players[layout.seat]
    targets = Targets(settings, layout, player, canvas)
    gardener = player.gardener if facts.stage == "gardener" else ""
    if faces := [
        face for each in dict.fromkeys(tiles_to_lay(facts)) for face in orientations(each)
    ]:
        for face in faces:
            with canvas.when(face):
                targets.tiles(face, len(faces) <= MOST_FACES_WITH_REFUSALS)
    elif facts.drawn or facts.placing:
        targets.tiles(facts.placing or facts.drawn, with_refusals=True)  # too early, and says so
    elif gardener == "raker":
        targets.turns()
    elif gardener == "mason":
        targets.masonry()
    else:
        # With a stone on offer nothing is picked at first, or a click meant for it would walk.
        canvas.picked = "" if canvas.offers_any("stone ") else "walk"
        if gardener != "muso":
            with canvas.when("walk"):
                targets.walks()
        for kind in STONES:
            if canvas.offers_any(f"stone {kind} "):
                with canvas.when(kind):
                    targets.stones(kind, f"stone {kind}", player)
