// A board's dialogs for a new game, for its seats, and for the lines that it has taken.

import { button, h } from "./dom.js";
import { actions, choiceField, form, numberField, optionFields, readFields } from "./forms.js";

export const GAME_FORMS = { new: newGameForm, seats: seatsForm, lines: linesForm };

// Who plays a seat, and what they are called.
function seatField(seat, labels) {
  const { element, read } = choiceField(seat.label, seat);
  const name = h("input", {
    name: `name ${seat.label}`,
    value: seat.name,
    maxlength: seat.longestName,
    dir: "auto",
    autocomplete: "off",
    placeholder: labels["player-name"],
    "aria-label": `${seat.label}: ${labels["player-name"]}`,
  });
  return { element: h("div", { class: "bl-seat-row" }, element, name), read, name };
}

function readSeats(seats) {
  return { seats: seats.map(({ read }) => read()), names: seats.map(({ name }) => name.value) };
}

function newGameForm({ context, send }, data) {
  const { labels } = context;
  const options = optionFields(data.options, labels);
  const seats = data.seats.map((seat) => seatField(seat, labels));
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
      ...readSeats(seats),
      seed: seed.read(),
    });
  const fields = [players, ...seats, ...others, seed].map(({ element }) => element);
  return form(submit, fields, actions(labels.start, data.hasEarlier && back));
}

function seatsForm({ context, send }, data) {
  const seats = data.seats.map((seat) => seatField(seat, context.labels));
  return form(
    () => send("seats", readSeats(seats)),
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
