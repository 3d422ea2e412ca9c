"""Finding the games that a run has played already, and making sure that they are its own."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from toolkit.experiments import journal
from toolkit.experiments.experiment import Experiment, Row
from toolkit.experiments.round_robin import RoundRobin
from toolkit.files.reading import FilePath
from toolkit.inputs.errors import InvalidInput


@dataclass(eq=False)
class Run:
    """An experiment, its finished games, and any file that keeps them."""

    experiment: Experiment
    file: FilePath | None
    rows: dict[int, Row]
    fingerprints: list[str]  # of the game and the bots, with each of which the rows hold good

    @property
    def is_in_doubt(self) -> bool:
        return self.experiment.fingerprint not in self.fingerprints

    def confirm(self, played_again: Iterable[Row]) -> None:
        """Only play can tell whether a change matters."""
        for row in played_again:
            # A forfeit's reason has a line number, and a loop is stopped on any of its lines.
            if row | {"reason": ""} != self.rows[row["number"]] | {"reason": ""}:
                cause = f"from before a change to {self._changed()}: game {row['number']} differs"
                raise _refusal(self.file, cause)
        self.fingerprints = [self.experiment.fingerprint]

    def _changed(self) -> str:
        """A fingerprint has a digest for each of these, in this order."""
        names = ["the rules", *(f"the bot {each.label!r}" for each in self.experiment.players)]
        names += [f"the column {name!r}" for name, _ in self.experiment.columns]
        now = set(enumerate(self.experiment.fingerprint.split()))
        new = min((now - set(enumerate(each.split())) for each in self.fingerprints), key=len)
        return " or ".join(dict.fromkeys(names[at] for at, _ in sorted(new)))

    def save(self) -> None:
        if self.file is not None:
            heading = journal.heading_of(self.experiment) | {"fingerprints": self.fingerprints}
            journal.start_journal(self.file, heading, list(self.rows.values()))

    def add(self, rows: list[Row]) -> None:
        if self.file is not None:
            journal.add_to_journal(self.file, rows)
        self.rows |= {row["number"]: row for row in rows}

    def end_with(self, fingerprint: str) -> None:
        """What play itself has changed, such as a bot's cache, does not make it another run."""
        if fingerprint not in self.fingerprints:
            self.fingerprints.append(fingerprint)
            self.save()


STOPPED: list[Run] = []  # those that stopped early, with no file to keep them


def run_of(experiment: Experiment, file: FilePath | None, keeps_seed: bool) -> Run:
    """A run without a seed takes that of the run that it goes on with."""

    def seeded(heading: dict[str, Any]) -> Experiment:
        return experiment if keeps_seed else replace(experiment, seed=heading["seed"])

    if file is not None and Path(file).exists():
        heading, rows = journal.read_journal(file)
        if difference := _difference(heading, seeded(heading)):
            raise _refusal(file, difference)
        # A file from before there were fingerprints has to be taken at its word.
        return Run(seeded(heading), file, rows, heading["fingerprints"] or [experiment.fingerprint])
    for run in STOPPED:
        heading = journal.heading_of(run.experiment)
        if experiment.fingerprint in run.fingerprints and not _difference(heading, seeded(heading)):
            STOPPED.remove(run)
            return Run(seeded(heading), file, run.rows, run.fingerprints)
    return Run(experiment, file, {}, [experiment.fingerprint])


def _difference(heading: dict[str, Any], experiment: Experiment) -> str | None:
    """An option that is newer than the file had its default there."""
    game = experiment.game
    defaults = {each.name: each.default for each in game.offered_options}
    added = {name: defaults[name] for name in game.options if name in defaults}
    heading = heading | {"options": added | heading["options"]}
    if heading["tournament"] != isinstance(experiment, RoundRobin):
        return f"of a {'tournament' if heading['tournament'] else 'simulation'}"
    for field, wanted in journal.heading_of(experiment).items():
        if heading[field] != wanted:
            if field == "start":
                return "from another start"
            if field == "components":
                return "with other components"
            return f"with {field}={heading[field]!r}, and not {wanted!r}"
    return None


def _refusal(file: FilePath | None, cause: str) -> InvalidInput:
    advice = "name another file, or delete it to start afresh"
    return InvalidInput(f"{file}: it holds games {cause}; {advice}")
