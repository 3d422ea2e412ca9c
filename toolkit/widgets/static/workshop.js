// tk.Workshop: the table without a log, with undo, saving and loading.

import { rulesButton, undoAndRedo } from "./controls.js";
import { button, fill, h } from "./dom.js";
import { followForms } from "./forms.js";
import { makeTable } from "./table.js";

function render({ model, el }) {
  const table = makeTable(model, { isBrief: false });
  const { send, dialog } = table;
  const { labels } = JSON.parse(model.get("_book"));

  const [undo, redo] = undoAndRedo(table, labels);
  const toolbar = h(
    "div",
    { class: "bl-toolbar" },
    undo,
    redo,
    button("save", labels["save-position"], () => send("open_save")),
    button("save-svg", labels["save-picture"], () => send("open_save", { suffix: ".svg" })),
    button("load", labels.load, () => send("open_load")),
    rulesButton(table, labels),
  );
  const legality = h("p", { class: "bl-note bl-legality" });
  const side = h("div", { class: "bl-side" }, table.scores, legality);
  fill(table.root, toolbar, h("div", { class: "bl-columns" }, table.main, side), dialog.element);
  el.append(table.root);

  const drawForms = followForms(table);
  return table.start((frame) => {
    undo.disabled = !frame.canUndo;
    redo.disabled = !frame.canRedo;
    fill(legality, frame.legality);
    drawForms(frame);
  });
}

export default { render };
