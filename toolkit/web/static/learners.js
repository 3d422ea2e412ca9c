// The panel of a lesson that asks who is learning.

import { askingButton } from "./controls.js";
import { button, h, usersText } from "./dom.js";
import { field, form } from "./forms.js";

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
