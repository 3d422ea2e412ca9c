// The forms with which a teacher sets work, and starts games in teams or pairs.

import { fill, h } from "./dom.js";
import { actions, choiceField, form } from "./forms.js";

export const TEAM_FORMS = { "set-work": workForm, teams: teamsForm };

// A menu, and fields that are made anew for each choice. `read` gives the values of both.
function dependent(name, menu, fieldsFor) {
  const choice = choiceField(name, menu);
  const holder = h("div", { class: "bl-form" });
  let inner;
  function follow() {
    inner = fieldsFor(choice.read());
    fill(holder, inner.element);
  }
  choice.element.addEventListener("change", follow);
  follow();
  return {
    element: [choice.element, holder],
    read: () => ({ [name]: choice.read(), ...inner.read() }),
  };
}

function byGame({ games, game }, labels, fieldsFor) {
  const choices = games.map(({ name, title }) => [name, title]);
  return dependent("game", { label: labels["which-game"], choices, value: game }, (chosen) =>
    fieldsFor(games.find(({ name }) => name === chosen)),
  );
}

function workForm({ context: { labels }, send }, data) {
  function range(titles) {
    if (titles.length === 0) return { read: () => ({ first: 0, last: 0 }) };
    const choices = titles.map((title, at) => [at + 1, `${at + 1}. ${title}`]);
    const step = (name, value) =>
      choiceField(name, { label: labels[`${name}-step`], choices, value });
    const [first, last] = [step("first", 1), step("last", titles.length)];
    return {
      element: [first.element, last.element],
      read: () => ({ first: first.read(), last: last.read() }),
    };
  }
  const fields = byGame(data, labels, ({ work }) => {
    const choices = work.map(({ kind, label }) => [kind, label]);
    return dependent("kind", { label: labels["which-work"], choices }, (chosen) =>
      range(work.find(({ kind }) => kind === chosen).steps),
    );
  });
  return form(() => send("set_work", fields.read()), fields.element, actions(labels["send-work"]));
}

function teamsForm({ context: { labels }, send }, data) {
  const choices = [
    [true, labels["one-game"]],
    [false, labels["many-games"]],
  ];
  const way = choiceField("way", { label: labels["which-way"], choices });
  const fields = byGame(data, labels, ({ players }) => {
    const counts = players.map((count) => [count, String(count)]);
    const seats = choiceField("players", { label: labels["how-many-seats"], choices: counts });
    return { element: seats.element, read: () => ({ players: seats.read() }) };
  });
  const start = () => send("teams", { ...fields.read(), is_one_game: way.read() });
  const warning = data.isPlaying && h("p", { class: "bl-notice bl-problem" }, labels["ends-games"]);
  return form(start, fields.element, way.element, warning, actions(labels["start-games"]));
}
