// What the workshop and the set-up share: the table without a log, with undo and a verdict.

import { rulesButton, undoAndRedo } from "./controls.js";
import { fill, h } from "./dom.js";
import { FILE_FORMS } from "./file-forms.js";
import { followForms } from "./forms.js";
import { languageMenu } from "./page.js";

// Returns the function that stops it.
export function startEditor(table, el, { tools, below = [], forms }) {
  const { labels } = table.context;
  const [undo, redo] = undoAndRedo(table, labels);
  const shared = [rulesButton(table, labels), languageMenu(table.context, table.send)];
  const toolbar = h("div", { class: "bl-toolbar" }, undo, redo, tools, shared);
  const legality = h("p", { class: "bl-legality", role: "status" });
  const side = h(
    "div",
    { class: "bl-side" },
    table.offers,
    legality,
    below,
    table.scores,
    table.typing,
  );
  const columns = h("div", { class: "bl-columns" }, table.main, side);
  el.append(fill(table.root, toolbar, columns, table.dialog.element));

  const drawForms = followForms(table, { ...FILE_FORMS, ...forms });
  return table.start((frame) => {
    undo.disabled = !frame.canUndo;
    redo.disabled = !frame.canRedo;
    if (legality.textContent !== frame.legality) fill(legality, frame.legality);
    legality.className = `bl-legality bl-notice ${frame.isLegal ? "bl-done" : "bl-problem"}`;
    drawForms(frame);
  });
}
