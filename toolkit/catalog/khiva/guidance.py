"""What the mover has to do now, and why any other move is refused."""

from toolkit.catalog.khiva.rules.camels import most_boost
from toolkit.catalog.khiva.settings import Settings
from toolkit.catalog.khiva.state import Facts
from toolkit.model.events import Event, Narrator

# For each kind of move: the rule that says when its time comes, and where to look when it has.
KINDS = {
    "play": ("choose.two", "hand"),
    "pass": ("choose.two", "hand"),
    "boost": ("camel.boost", "choices"),
    "trade": ("space.4", "choices"),
    "draw-carpet": ("space.2", "pile:carpet"),
    "draw-tea": ("space.5", "pile:tea"),
    "deal": ("round.end", "played"),
}


def kind_due(facts: Facts) -> str:
    if facts.stage == "pick":
        return "pass" if facts.players[facts.picker].playing else "play"
    return facts.stage


def _kind_of(move: str) -> str:
    verb, *words = move.split()
    if verb == "draw":
        return f"draw-{words[0]}"
    return "trade" if verb in ("salt", "carpet") else verb


def prompt(settings: Settings, facts: Facts, tell: Narrator) -> Event:
    kind = kind_due(facts)
    rule, place = KINDS[kind]
    if facts.stage == "pick":
        seat = facts.picker
        return tell(rule, f"prompt-{kind}", place, seat=seat, left=facts.left_of(seat))
    if kind == "deal":
        return tell(rule, "prompt", place)
    most = most_boost(settings, facts)
    return tell(rule, "prompt", place, seat=facts.driver, colour=facts.colour, most=most)


def refusal(settings: Settings, facts: Facts, move: str, tell: Narrator) -> Event:
    kind, due = _kind_of(move), kind_due(facts)
    rule, place = KINDS[due]
    what = move.partition(" ")[2]
    if kind != due:
        see = tuple(dict.fromkeys((KINDS[kind][0], rule)))
        return tell("core.phase", "early", place, see=see, kind=kind, due=due)
    match kind:
        case "play" | "pass":
            is_picked = what == facts.players[facts.picker].playing
            return tell(rule, "same-card" if is_picked else "not-held", place, card=what)
        case "boost":
            return _refuse_boost(settings, facts, int(what), tell)
        case "draw-tea":
            return tell("pieces.tea", "refused", place, value=int(what.removeprefix("tea ")))
        case "draw-carpet":
            return tell("pieces.carpets", "refused", place, carpet=what.removeprefix("carpet "))
        case _:
            return tell(rule, "refused", place, card=what)


def _refuse_boost(settings: Settings, facts: Facts, gems: int, tell: Narrator) -> Event:
    seat = facts.driver
    card, held = facts.players[seat].playing, facts.players[seat].gems
    if gems > (slots := settings.box.slots_on(card)):
        see = ("pieces.slots",)
        return tell("camel.boost", "no-slot", f"played:{seat}", see=see, card=card, slots=slots)
    return tell("camel.boost", "no-gems", f"gems:{seat}", seat=seat, gems=held)
