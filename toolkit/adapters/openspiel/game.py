"""The Boardlab game that stands in front of one of OpenSpiel's."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache, cached_property
from random import Random
from typing import Any, ClassVar, Self

from toolkit.adapters.adapted_game import AdaptedGame, StandIn, as_exact
from toolkit.adapters.openspiel import loading, positions, trials
from toolkit.adapters.openspiel.board_text import caption_and_board, news
from toolkit.adapters.openspiel.own_games import OwnGames, register
from toolkit.adapters.openspiel.sampling import sampler_for
from toolkit.adapters.openspiel.snapshots import FOLDER, Snapshot, engine_for
from toolkit.adapters.openspiel.views import ViewFacts, text_for, view_of
from toolkit.adapters.textbook.game import load_file
from toolkit.drawing.svg import Canvas
from toolkit.drawing.text_board import draw_text_board
from toolkit.files.game_data import GAME_DATA, GameData
from toolkit.files.reading import FilePath
from toolkit.inputs.arguments import check_count
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.inputs.forms import Form
from toolkit.inputs.names import Names
from toolkit.language.messages import Messages
from toolkit.model.events import Event, Narrator
from toolkit.model.game import Game
from toolkit.model.options import Choice
from toolkit.model.rules import Rule, load_rules
from toolkit.model.seats import CHANCE

PREFIX = "openspiel-"
PLAY, DRAW, SECRETS, SCORE = "play", "draw", "secrets", "score.returns"  # the rules

Facts = Snapshot | ViewFacts


def from_openspiel(name: str, /, **parameters: Any) -> Game[Any]:
    """Load one of OpenSpiel's turn-based games, to be used like a game from `tk.load`.

    Give its parameters as keywords, or in the name, as in "pig(winscore=20)". Each seat plays for
    its own return, times `scale` if you give that. A game that cannot be played raises
    InvalidInput.

    >>> import toolkit as tk
    >>> tk.from_openspiel("connect_four").new().play("x3").moves()
    ['o0', 'o1', 'o2', 'o3', 'o4', 'o5', 'o6']
    """
    short_name, written = loading.read_name(name)
    for key in written.keys() & parameters.keys():
        raise InvalidInput(f"{key}: it is given both in the name and as a keyword")
    parameters |= written
    if short_name == "efg_game" and parameters.get("filename"):
        # OpenSpiel's reader refuses ordinary files, and does not tell what their players know.
        return load_file(parameters["filename"], {})
    return _opened(short_name, parameters)


def _opened(short_name: str, options: Mapping[str, Any], own: OwnGames = ()) -> OpenSpielGame:
    register(own)
    return class_for(short_name)(options, may_read_files=True)


@cache
def class_for(short_name: str) -> type[OpenSpielGame]:
    """Records and `tk.load` know a game by its class's name, and its parameters are options."""
    kind = loading.game_type(short_name)
    players = max(kind.parameter_specification.get("players", 0), kind.min_num_players)
    traits = {
        "name": PREFIX + short_name,
        "short_name": short_name,
        "title": kind.long_name,
        "offered_options": (Choice("players", PLAY, (players,)),),
    }
    return type(short_name, (OpenSpielGame,), traits)


class OpenSpielGame(AdaptedGame[Facts]):
    """A state's facts are a `Snapshot`. With secrets, a view's are `ViewFacts`."""

    short_name: ClassVar[str]
    title: ClassVar[str]
    move_rule, draw_rule = PLAY, DRAW
    has_payoffs = True

    def __init__(
        self,
        options: Mapping[str, Any],
        components: FilePath | Mapping[str, Any] | None = None,
        may_read_files: bool = False,
    ) -> None:
        given = Names(["players", "scale"]).find_keys(options)
        with inside(self.short_name):
            if components:
                raise InvalidInput("components: an OpenSpiel game has none, but only parameters")
            scale, players = given.pop("scale", None), given.get("players")
            check_count("scale", scale, least=1)
            if "players" not in loading.game_type(self.short_name).parameter_specification:
                given.pop("players", None)
            parameters = loading.checked_parameters(self.short_name, given)
            if not may_read_files and any("file" in k for k, _ in loading.flattened(parameters)):
                # A record may come from anybody.
                raise InvalidInput("only tk.from_openspiel opens a game that reads a file")
            if parameters:
                trials.try_parameters(self.short_name, json.dumps(parameters))
            self.engine = engine_for(self.short_name, json.dumps(parameters))
            self.players = self.engine.players
            if players not in (None, self.players):
                raise InvalidInput(f"players: it has {self.players}, and cannot have {players!r}")
            trials.try_playing(self.engine)
        self._scale = int(scale or 1)
        self._options = {"players": self.players, **parameters, "scale": self._scale}
        self.components = Form()
        # Other games fix these in their class. Here the parameters have a say.
        self.is_constant_sum = self.engine.is_constant_sum
        self.has_secrets = self.engine.has_secrets
        self.offered_options = (Choice("players", PLAY, (self.players,)),)  # type: ignore[misc]
        GAME_DATA[self.name] = GameData(FOLDER, {"game:title": self.title}, has_payoffs=True)

    def with_options(self, options: Mapping[str, Any]) -> Self:
        """A board's panel offers no parameters, so a new game keeps them."""
        return type(self)({**self._options, **options}, may_read_files=True)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, OpenSpielGame):
            return False
        ours, theirs = self.engine, other.engine
        is_same = (ours.files, ours.own_games) == (theirs.files, theirs.own_games)
        return is_same and super().__eq__(other)

    __hash__ = Game.__hash__

    def __reduce__(self) -> tuple[Any, ...]:
        return _opened, (self.short_name, self._options, self.engine.own_games)

    @cached_property
    def rules(self) -> dict[str, Rule]:
        engine = self.engine
        lacking = {SECRETS: not self.has_secrets, DRAW: not engine.game.max_chance_outcomes()}
        figures = {
            "scale": self._scale,
            "when": "running" if engine.has_running_score and not self.has_secrets else "end",
        }
        rules = load_rules(self.name, figures)
        return {name: rule for name, rule in rules.items() if not lacking.get(name)}

    # Play

    def start(self, rng: Random) -> Facts:
        return self.engine.start()

    def to_move(self, facts: Facts) -> int | None:
        return facts.mover

    def at_turn_start(self, facts: Facts) -> bool:
        """A turn is one seat's move, and the draws that follow it."""
        if facts.mover != CHANCE:
            return True
        return len(facts.observations) == 1 if isinstance(facts, ViewFacts) else not facts.history

    def all_moves(self) -> Sequence[str]:
        return trials.moves_found(self.engine)

    def moves(self, facts: Facts) -> Sequence[str]:
        return list(facts.moves)

    def odds(self, facts: Facts) -> dict[str, Fraction]:
        snapshot = self._whole(facts)
        return {move: snapshot.odds[action] for move, action in snapshot.moves.items()}

    def play(self, facts: Facts, move: str, tell: Narrator | None) -> Facts:
        if tell:
            moved = self.stock_event(facts, "moved", "drawn", move=move)
            is_draw = facts.mover == CHANCE  # a deal is many, which would fill a turn's summary
            tell.events += self.concealed(facts, [moved], SECRETS, routine=is_draw)
            if isinstance(facts, ViewFacts):  # a board's preview, where no sample could be found
                tell(SECRETS, "unknown", reveals=True)
                return facts
        before = self._whole(facts)
        after = before.after(before.moves[move])
        if tell:
            if self.has_secrets and self.seen_by(before) is not None:
                self._tell_observations(before, after, tell)
            for event in self.score_events(before, after):
                # A preview plays on a guess at the secrets, so it must not tell what is scored.
                tell.events.append(replace(event, reveals=self.has_secrets))
        return after

    def _tell_observations(self, before: Snapshot, after: Snapshot, tell: Narrator) -> None:
        """Tell each seat what it reads after a secret move that it did not read before."""
        for seat in range(self.players):
            if new := news(text_for(before, seat), text_for(after, seat)):
                tell(SECRETS, "sees", audience=(seat,), reveals=True, seat=seat, text=new)
        if before.mover == after.mover != CHANCE:  # which all can tell from who is to move
            again = StandIn(self.name, SECRETS, "again", {"seat": after.mover})
            tell.events.append(replace(again, audience=self.all_but(after.mover)))

    def refusal(self, facts: Facts, move: str, tell: Narrator) -> Event:
        return tell(PLAY, "refused", move, move=move)

    def is_small(self) -> bool:
        return trials.has_few_positions(self.engine)

    def score_sheet(self, facts: Facts, seat: int) -> dict[str, Any]:
        return {SCORE: as_exact(facts.returns[seat] * self._scale)}

    # Secrets

    def view(self, facts: Facts, seat: int | None) -> Facts:
        if not self.has_secrets or (isinstance(facts, ViewFacts) and facts.seat == seat):
            return facts
        return view_of(self._whole(facts), seat)

    def sample(self, view: Facts, seat: int | None, rng: Random) -> Facts:
        """Where no state can be found the blanks stay, which is enough for a board's previews."""
        found = sampler_for(self.engine, view).sample(rng) if isinstance(view, ViewFacts) else None
        return found or view

    def _whole(self, facts: Facts) -> Snapshot:
        if isinstance(facts, ViewFacts):
            raise InvalidInput(
                f"{self.short_name}: too much is hidden here to guess a state from one seat's "
                "view, which the coach, a tree from a view and every bot but random need"
            )
        return facts

    def seen_by(self, facts: Facts) -> list[int] | None:
        """OpenSpiel does not say beforehand who will see a draw, so nobody is named."""
        if facts.mover == CHANCE:
            return []
        return None if self.engine.has_open_choices or facts.mover is None else [facts.mover]

    # Writing it down and showing it

    def from_position(self, position: Mapping[str, Any]) -> Facts:
        return positions.read(self.engine, position)

    def to_position(self, facts: Facts) -> dict[str, Any]:
        return positions.write(self._whole(facts))

    def text(self, facts: Facts, words: Messages) -> str:
        return "\n".join(filter(None, caption_and_board(facts, words)))

    def draw(self, facts: Facts, canvas: Canvas) -> None:
        moves = self.moves(facts) if canvas.is_live else []
        draws = set(moves) if facts.mover == CHANCE else set()
        caption, board = caption_and_board(facts, canvas.words)
        draw_text_board(board, moves, draws, canvas, caption)
