"""Karesansui's set-up, who is to move and who wins. It joins up the other files."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache, partial
from random import Random

from toolkit.catalog.karesansui import forecast, guidance, phrases, position, scoring, secrets
from toolkit.catalog.karesansui.components import FACES, GARDENERS
from toolkit.catalog.karesansui.editor import KaresansuiEditor
from toolkit.catalog.karesansui.picture import art, key, plain_text, table, tile_art
from toolkit.catalog.karesansui.practice import KaresansuiSyllabus
from toolkit.catalog.karesansui.rules import turn
from toolkit.catalog.karesansui.settings import Settings
from toolkit.catalog.karesansui.state import Facts, Player
from toolkit.catalog.karesansui.workshop import GardenWorkshop
from toolkit.catalog.skeleton import LargeGame, with_settings
from toolkit.drawing.svg import Canvas
from toolkit.language.messages import NAME_MAKERS
from toolkit.model import abilities
from toolkit.model.editor import HasEditor, HasWorkshop
from toolkit.model.seats import CHANCE
from toolkit.model.syllabus import HasPractice

NAME_MAKERS["karesansui"] = phrases.tile_name


class Karesansui(
    abilities.HasSecrets[Facts],
    abilities.HasProspects[Facts],
    abilities.DrawsIcons,
    HasWorkshop,
    abilities.HasForecast[Facts],
    abilities.HasPhrases[Facts],
    abilities.CountsPieces[Facts],
    abilities.ShowsScore,
    HasEditor,
    HasPractice,
    LargeGame[Facts, Settings],
):
    name = "karesansui"
    menu_place = 3
    settings_class = Settings
    secret_scores = ("score.garden",)
    secret_moves = ("gardener",)
    one_off_moves = ("gardener",)
    side_moves = ("place held", "give", "walk", "stone", "gardener")
    search_turns = 1
    topics = forecast.TOPICS
    syllabus = KaresansuiSyllabus()

    moves = with_settings(turn.moves)
    odds = staticmethod(turn.odds)
    play = with_settings(turn.play)
    refusal = with_settings(guidance.refusal)
    prompt = staticmethod(guidance.prompt)
    prospects = with_settings(forecast.prospects)
    signs = with_settings(forecast.signs)
    outlook = staticmethod(forecast.outlook)
    share_left = staticmethod(forecast.share_left)
    phrase = staticmethod(phrases.phrase)
    view = staticmethod(secrets.view)
    sample = with_settings(secrets.sample)
    from_position = with_settings(position.from_position)
    to_position = staticmethod(position.to_position)
    text = staticmethod(plain_text.text)
    draw = with_settings(table.draw)

    def start(self, rng: Random) -> Facts:
        cards = rng.sample(sorted(self.settings.box.cards), self.players)
        gardeners = rng.sample(GARDENERS, self.players)
        dealt = zip(cards, gardeners, strict=True)
        players = tuple(Player(card=card, gardener=gardener) for card, gardener in dealt)
        return Facts(players, self.settings.box.tile_pile())

    def to_move(self, facts: Facts) -> int | None:
        if facts.stage == "over":
            return None
        return CHANCE if facts.stage in ("draw", "bring") else facts.actor

    def at_turn_start(self, facts: Facts) -> bool:
        return facts.stage in ("draw", "rest", "over")

    def all_moves(self) -> Iterator[str]:
        return turn.all_moves()

    def score_sheet(self, facts: Facts, seat: int) -> dict[str, int]:
        return dict(self._remembered_score(facts.players[seat]))

    @cached_property
    def _remembered_score(self) -> Callable[[Player], dict[str, int]]:
        """Most moves of a search leave most gardens as they were."""
        return lru_cache(maxsize=4096)(partial(scoring.score_sheet, self.settings))

    def score_places(self, seat: int, rule: str) -> list[str]:
        return [f"{rule}:{seat}"]

    def rank(self, facts: Facts, seat: int) -> tuple[int, ...]:
        return (*super().rank(facts, seat), facts.players[seat].virtue)

    def seen_by(self, facts: Facts) -> None:
        return None  # the secret cards are dealt in the set-up

    def needs_secrets(self, facts: Facts) -> bool:
        return False  # every choice is made in the open; a player may look at their cards first

    def symbols(self, canvas: Canvas) -> dict[str, str]:
        return key.symbols(canvas)

    def draw_icon(self, what: str, canvas: Canvas) -> None:
        if (thing := what.partition(" ")[2]) in FACES:
            canvas.icon(tile_art.tile(thing, canvas), tile_art.WIDTH, tile_art.HEIGHT)
        elif thing in art.STONES:
            canvas.icon(art.STONES[thing], 84, 72)

    def workshop(self) -> GardenWorkshop:
        return GardenWorkshop(self)

    def editor(self) -> KaresansuiEditor:
        return KaresansuiEditor(self)

    def census(self, facts: Facts) -> Counter[str]:
        return Counter([*facts.pile, *position.tiles_out(self.settings, facts)])
