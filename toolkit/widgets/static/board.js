// tk.Board: the table, with history controls, comments, new games, saving and loading.

import { drawSwitches, rulesButton, undoAndRedo } from "./controls.js";
import { button, fill, h } from "./dom.js";
import { followForms } from "./forms.js";
import { makeTable } from "./table.js";

function render({ model, el }) {
  const table = makeTable(model, { isLesson: false });
  const { send, dialog } = table;
  const { labels } = JSON.parse(model.get("_book"));

  const [undo, redo] = undoAndRedo(table, labels);
  const pause = button("pause", "", () => send("pause"), { class: "bl-primary" });
  const slider = h("input", { type: "range", min: 0, "aria-label": labels.history });
  slider.addEventListener("change", () => send("jump", { number: Number(slider.value) }));
  const place = h("span", { class: "bl-place" });
  const openers = ["new", "save", "load"].map((name) =>
    button(name, labels[name], () => send(`open_${name}`)),
  );
  const rules = rulesButton(table, labels);
  const toolbar = h(
    "div",
    { class: "bl-toolbar" },
    undo,
    redo,
    slider,
    place,
    pause,
    openers,
    rules,
  );

  const comment = h("textarea", {
    rows: 1,
    placeholder: labels.comment,
    "aria-label": labels.comment,
  });
  let number; // of the move at which the typing began, since a bot may move meanwhile
  comment.addEventListener("focus", () => (number = table.frame.log.at));
  comment.addEventListener("change", () => send("comment", { number, text: comment.value }));
  comment.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.shiftKey) {
      event.preventDefault();
      comment.blur();
    }
  });

  const side = h("div", { class: "bl-side" }, table.scores, table.log, comment);
  const switches = h("div", { class: "bl-switches" });
  fill(
    table.root,
    toolbar,
    switches,
    h("div", { class: "bl-columns" }, table.main, side),
    dialog.element,
  );
  el.append(table.root);

  const drawForms = followForms(table);
  return table.start((frame) => {
    drawSwitches(switches, frame, table);
    undo.disabled = frame.log.at === 0;
    redo.disabled = frame.log.at === frame.log.length;
    Object.assign(slider, { max: frame.log.length, value: frame.log.at });
    fill(place, `${frame.log.at} / ${frame.log.length}`);
    fill(pause, frame.isPaused ? labels.continue : labels.pause).hidden = !frame.canPause;
    if (document.activeElement !== comment) comment.value = frame.comment;
    drawForms(frame);
  });
}

export default { render };
