// A board's dialogs for a new game, for its seats, and for the lines that it has taken.

import { button, h } from "./dom.js";
import { actions, choiceField, form, numberField, optionFields, readFields } from "./forms.js";

export const GAME_FORMS = { new: newGameForm, seats: seatsForm, lines: linesForm };

function newGameForm({ context, send }, data) {
  const { labels } = context;
  const options = optionFields(data.options, labels);
  const seats = data.seats.map((seat) => choiceField(seat.label, seat));
  const seedField = { label: labels.seed, most: Number.MAX_SAFE_INTEGER };
  const seed = numberField("seed", seedField, labels["seed-blank"], 0);
  const players = options.get("players");
  const showSeats = () => seats.forEach((seat, at) => (seat.element.hidden = at >= players.read()));
  players.element.addEventListener("change", showSeats);
  showSeats();

  const others = [...options.values()].filter((option) => option !== players);
  const back = button("earlier-game", labels["earlier-game"], () => send("earlier_game"));
  const submit = () =>
    send("new", {
      options: readFields(options),
      seats: seats.map((seat) => seat.read()),
      seed: seed.read(),
    });
  const fields = [players, ...seats, ...others, seed].map(({ element }) => element);
  return form(submit, fields, actions(labels.start, data.hasEarlier && back));
}

function seatsForm({ context, send }, data) {
  const seats = data.seats.map((seat) => choiceField(seat.label, seat));
  return form(
    () => send("seats", { seats: seats.map((seat) => seat.read()) }),
    seats.map(({ element }) => element),
    actions(context.labels.apply),
  );
}

function linesForm({ context, send }, { lines }) {
  const rows = lines.map(({ text, isHere }, index) =>
    button(`line ${index + 1}`, text, () => send("line", { index }), {
      "aria-current": isHere && "true",
    }),
  );
  const about = h("p", {}, context.labels["lines-about"]);
  return h("div", { class: "bl-form" }, about, h("div", { class: "bl-files" }, rows));
}
