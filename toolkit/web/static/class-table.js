// A live class's board: the teacher's on a pupil's device, or one seat's view of a shared game.

import { rulesButton } from "./controls.js";
import { fill, h, usersText } from "./dom.js";
import { inAnyLanguage } from "./page.js";
import { inkSheet } from "./pen.js";
import { makeTable } from "./table.js";

function build({ model, el }) {
  const table = makeTable(model, { isBrief: true });
  const { labels } = table.context;
  const note = h("p", { class: "bl-class-note", role: "status" });
  const tools = h("div", { class: "bl-class-top" }, note, rulesButton(table, labels));
  const texts = h("div", { class: "bl-class-texts" });
  const side = h("div", { class: "bl-side" }, texts, table.scores, table.log, table.typing);
  const columns = h("div", { class: "bl-columns" }, table.main, side);
  fill(table.root, tools, columns, table.dialog.element).classList.add("bl-class-table");
  el.append(table.root);

  return table.start((frame) => {
    fill(note, frame.note);
    fill(
      texts,
      frame.texts?.map((text) => usersText(text, "p")),
    );
    table.typing.querySelector("input").classList.toggle("bl-needless", !frame.takesMoves);
    table.log.hidden = !frame.log;
    // The pieces must first be where they will stay.
    if (frame.ink?.length || table.root.querySelector(".bl-ink"))
      requestAnimationFrame(() => inkSheet(table.root, labels.drawings).show(table.frame.ink));
  });
}

export default inAnyLanguage(build);
