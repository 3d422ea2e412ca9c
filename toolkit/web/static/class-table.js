// A live class's board: the teacher's on a pupil's device, or one seat's view of a shared game.

import { rulesButton } from "./controls.js";
import { fill, h, usersText } from "./dom.js";
import { withDock } from "./narrow.js";
import { inAnyLanguage } from "./page.js";
import { inkSheet } from "./pen.js";
import { makeTable } from "./table.js";

function build({ model, el }) {
  const table = makeTable(model, { isBrief: true });
  const { labels } = table.context;
  const note = h("p", { class: "bl-class-note", role: "status" });
  const tools = h("div", { class: "bl-class-top" }, note, rulesButton(table, labels));
  const card = h("div", { class: "bl-card" });
  const side = h("div", { class: "bl-side" }, card, table.scores, table.log, table.typing);
  const columns = h("div", { class: "bl-columns" }, table.main, side);
  fill(table.root, tools, columns, table.dialog.element).classList.add("bl-class-table");
  el.append(table.root);

  return table.start((frame) => {
    fill(note, frame.note);
    fill(card, frame.card && withDock(stepWords(frame.card)));
    card.hidden = !frame.card;
    table.typing.querySelector("input").classList.toggle("bl-needless", !frame.takesMoves);
    table.log.hidden = !frame.log;
    // The pieces must first be where they will stay.
    if (frame.ink?.length || table.root.querySelector(".bl-ink"))
      requestAnimationFrame(() => inkSheet(table.root, labels.drawings).show(table.frame.ink));
  });
}

// The step on the projector, with nothing to press.
function stepWords({ title, paragraphs, task, choices, verdict, explanation }) {
  const choice = ({ text, mark }) => usersText(text, "p", { class: `bl-choice bl-${mark}` });
  return [
    usersText(title, "div", { class: "bl-step-title", role: "heading", "aria-level": 3 }),
    paragraphs.map((text) => usersText(text, "p")),
    task && usersText(task, "p", { class: "bl-task" }),
    choices.length > 0 && h("div", { class: "bl-choices" }, choices.map(choice)),
    explanation.length > 0 &&
      usersText(explanation.join(" "), "p", { class: `bl-verdict bl-${verdict}` }),
  ];
}

export default inAnyLanguage(build);
