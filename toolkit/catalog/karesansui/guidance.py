"""What the mover has to do now, and why any other move is refused."""

from typing import Any, cast

from toolkit.catalog.karesansui.components import CELLS, Stone, orientations
from toolkit.catalog.karesansui.rules import actions, gardeners, tiles
from toolkit.catalog.karesansui.rules.placement import Objection, against_tile, against_walk
from toolkit.catalog.karesansui.settings import Settings
from toolkit.catalog.karesansui.state import Facts, cell_place
from toolkit.model.events import Event, Narrator

STEP_ONE = ("place", "held", "give", "discard", "store")
STEP_TWO = ("meditate", "walk", "stone", "gardener")

# For each stage: the rule that governs it, and the kinds of move that it takes.
STAGES: dict[str, tuple[str, tuple[str, ...]]] = {
    "draw": ("tile.draw", ("draw",)),
    "choose": ("tile.draw", STEP_ONE),
    "offer": ("give.offer", ("accept", "decline")),
    "steal": ("steal.when", ("steal", "allow")),
    "lay": ("place.adjacent", ("lay",)),
    "after-held": ("store.use", STEP_ONE),
    "after-drawn": ("store.use", ("held", "done")),
    "act": ("action.meditate", STEP_TWO),
    "rest": ("end.full", STEP_TWO),
    "bonus": ("stone.bonus-walk", ("walk", "stay")),
    "bring": ("gardener.tiles", ("draw",)),
    "brought": ("gardener.tiles", ("lay", "discard-tile")),
}
GARDENERS_MOVE = {
    "muso": "stone",
    "rikyu": "walk",
    "collector": "take",
    "mason": "move",
    "raker": "turn",
    "gleaner": "lay",
}

# The rule that says when the time comes for each kind of move.
TIMING = (
    {kind: f"gardener.{name}" for name, kind in GARDENERS_MOVE.items()}
    | {kind: rule for rule, kinds in reversed(STAGES.values()) for kind in kinds}
    | {
        "walk": "action.walk",
        "stone": "stone.price",
        "gardener": "gardener.use",
        "held": "store.use",
    }
)

# Where to point, besides at cells, when one of these rules objects.
CAUSES = {
    "discard.cost": "virtue:{seat}",
    "stone.price": "virtue:{seat}",
    "store.one": "held:{seat}",
    "store.use": "held:{seat}",
    "gardener.use": "gardener:{seat}",
    "pieces.stones": "supply",
    "pieces.tiles": "pile",
    "pieces.turning": "hand",
    "end.closing": "closing",
}


def _due(facts: Facts) -> tuple[str, tuple[str, ...]]:
    if facts.stage == "gardener":
        name = facts.player.gardener
        return f"gardener.{name}", (GARDENERS_MOVE[name],)
    if facts.stage == "lay" and facts.players[facts.actor].monk is None:
        return "place.first", ("lay",)
    return STAGES[facts.stage]


def prompt(facts: Facts, tell: Narrator) -> Event:
    rule, _ = _due(facts)
    sentence = f"prompt-{facts.stage}"
    about: dict[str, Any] = {"seat": facts.actor, "owner": facts.turn}
    if facts.stage == "choose":
        rule = "end.closing" if facts.is_closing else rule
        verbs = dict.fromkeys(move.split()[0] for move in tiles.choices(facts))
        about["verbs"] = [f"to-{verb}" for verb in verbs]
    return tell(rule, sentence, f"garden:{facts.actor}", **about)


def refusal(settings: Settings, facts: Facts, move: str, tell: Narrator) -> Event:
    verb, *words = move.split()
    kind = "discard-tile" if verb == "discard" and words else {"place held": "held"}.get(move, verb)
    rule, kinds = _due(facts)
    seat = facts.actor
    if kind not in kinds:
        if facts.stage == "rest" and kind in (*STEP_ONE, "draw", "lay"):
            return tell("end.full", "refused", f"garden:{seat}", seat=seat)
        if facts.stage == "brought" and kind in ("give", "store", "steal"):
            return tell("gardener.tiles", "refused", "hand")
        see = tuple(dict.fromkeys((TIMING[kind], rule)))
        return tell("core.phase", "early", see=see, kind=kind, stage=facts.stage, seat=seat)

    objection = _objection(settings, facts, move, rule)
    assert objection is not None
    places = [cell_place(seat, cell) for cell in objection.cells]
    if objection.rule in CAUSES:
        places.append(CAUSES[objection.rule].format(seat=seat))
    values: dict[str, Any] = {"seat": seat, "virtue": facts.player.virtue}
    values["cell"] = CELLS[objection.cells[-1]] if objection.cells else ""
    if verb == "stone":
        values |= {"stone": words[0], "price": settings.box.stones[cast(Stone, words[0])].price}
    if verb in ("draw", "discard") and words:
        values["tile"] = settings.box.tile_of(words[0])
    return tell(objection.rule, objection.sentence, *places, **values)


def _objection(settings: Settings, facts: Facts, move: str, rule: str) -> Objection | None:
    """What is wrong with a move of a kind that is due."""
    player, by_gardener = facts.players[facts.actor], facts.stage == "gardener"
    match move.split():
        case ["draw" | "discard", face] if settings.box.tile_of(face) != face:
            return Objection("pieces.turning", "other-name")
        case ["draw", _]:
            return Objection("pieces.tiles", "refused")
        case ["discard", _]:
            return Objection("gardener.tiles", "not-brought")
        case ["lay", cell, face]:
            return _against_face(facts, face) or against_tile(player, CELLS.index(cell))
        case ["stone", kind, cell]:
            against_kind = actions.against_kind(settings, facts, cast(Stone, kind), by_gardener)
            return against_kind or actions.against_cell(facts, CELLS.index(cell), by_gardener)
        case ["walk", cell] if not by_gardener:
            return against_walk(player, CELLS.index(cell))
        case ["move", start, end]:
            return gardeners.against_move(facts, CELLS.index(start), CELLS.index(end))
        case ["walk" | "turn", cell]:
            return Objection(rule, "refused", (CELLS.index(cell),))
        case ["take", _]:
            return Objection(rule, "refused")
        case ["gardener"]:
            return gardeners.against_use(settings, facts)
        case _:
            return tiles.against_choice(facts, move)


def _against_face(facts: Facts, face: str) -> Objection | None:
    at_hand = tiles_to_lay(facts)
    if any(face in orientations(tile) for tile in at_hand):
        return None
    if any(face[1:] + face[0] in orientations(tile) for tile in at_hand):
        return Objection("pieces.turning", "refused")
    if facts.stage == "lay":
        return Objection("tile.draw", "other-tile")
    if facts.stage == "gardener":
        return Objection("gardener.gleaner", "refused")
    return Objection("gardener.tiles", "not-brought")


def tiles_to_lay(facts: Facts) -> tuple[str, ...]:
    """The tiles of which the mover may now lay one."""
    if facts.stage == "gardener" and facts.player.gardener == "gleaner":
        return facts.discards
    if facts.stage == "lay":
        return (facts.placing,)
    return facts.brought if facts.stage == "brought" else ()
