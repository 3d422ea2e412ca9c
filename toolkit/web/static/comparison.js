// The explorer's two moves side by side, each with a menu to choose another.

import { menu } from "./controls.js";
import { h, redrawIfChanged } from "./dom.js";
import { bothLines } from "./why.js";

export function drawComparison(holder, comparison, table) {
  holder.hidden = !comparison;
  function chooser(_, side) {
    const { options, chosen } = comparison;
    const name = "AB"[side];
    const choose = (index) => table.send("compare", { chosen: chosen.with(side, index) });
    const choices = menu(name, name, [...options.entries()], chosen[side], choose);
    return h("label", {}, h("b", {}, name), choices);
  }
  redrawIfChanged(holder, comparison, () => comparison && bothLines(table, comparison, chooser));
}
