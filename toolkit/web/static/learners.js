// Who is learning, and handing their work in.

import { askingButton } from "./controls.js";
import { button, h, usersText } from "./dom.js";
import { loadInput } from "./file-forms.js";
import { actions, field, form } from "./forms.js";

export function whoButton({ context, send }, { learner, learners }) {
  const name = [usersText(learner || context.labels["who-learns"]), " ▾"];
  const ask = () => send("learners", { is_open: !learners });
  return button("who", name, ask, { "aria-expanded": String(Boolean(learners)) });
}

export function handInForm(table, { learner }) {
  const { labels } = table.context;
  const name = h("input", { name: "learner", value: learner, required: true, dir: "auto" });
  return form(
    () => table.send("hand_in", { learner: name.value }),
    h("p", {}, labels["hand-in-about"]),
    field(labels.learner, name),
    actions(labels.download),
    field(labels.resume, loadInput(table)),
  );
}

export function learnerPanel({ context: { labels }, send }, data) {
  const { rows, isSettled, takesOthers, hasWork } = data;
  const people = rows.map(({ key, name, tally, isHere }) => {
    const words = [usersText(name, "b"), h("span", { class: "bl-note" }, tally)];
    const choose = () => send("choose_learner", { key });
    return button(`learner ${name}`, words, choose, { "aria-current": isHere && "true" });
  });
  const input = h("input", { name: "newcomer", dir: "auto", autocomplete: "off" });
  const rename = () => send("rename", { name: input.value });
  const add = () => send("add_learner", { name: input.value });
  const naming = form(
    takesOthers ? add : rename,
    field(labels.learner, input),
    h(
      "div",
      { class: "bl-actions" },
      (hasWork || !takesOthers) && button("rename", labels.rename, rename),
      takesOthers &&
        h("button", { class: "bl-primary", "data-button": "add-learner" }, labels["add-learner"]),
    ),
  );
  const wipe = (name) =>
    askingButton(name, labels[name], labels[`${name}-question`], labels, () =>
      send(name.replace("-", "_")),
    );
  const back = () => send("learners", { is_open: false });
  return [
    h("div", { class: "bl-step-title", role: "heading", "aria-level": 3 }, labels["who-learns"]),
    people.length > 0 && h("div", { class: "bl-files" }, people),
    naming,
    isSettled &&
      h(
        "div",
        { class: "bl-actions" },
        hasWork && [wipe("afresh"), wipe("remove-learner")],
        button("back-to-lesson", labels["back-to-lesson"], back),
      ),
  ];
}
