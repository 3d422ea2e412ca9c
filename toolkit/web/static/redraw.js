// Redrawing a picture by replacing only the parts that have changed. Parsing and laying out the
// rest again would take most of the time in which a click is answered.

import { h, replaceChanged } from "./dom.js";

// toolkit/drawing/svg.py puts one before the first and after each top-level part.
export const SEAM = "<!---->";

// The markup is our own SVG, in which all text is escaped.
export function parsed(markup) {
  const template = h("template");
  template.innerHTML = markup;
  return template.content.firstChild;
}

// An element for each markup: one that `svg` has, or else one that is new. `opening` is an svg tag.
export function partsFor(svg, markups, opening = "<svg>") {
  const spare = new Map();
  for (const old of svg?.children ?? []) {
    spare.set(old.markup, [...(spare.get(old.markup) ?? []), old]);
  }
  const kept = markups.map((markup) => spare.get(markup)?.shift());
  const fresh = parsed(`${opening}${markups.filter((_, at) => !kept[at]).join("")}</svg>`);
  const unused = [...fresh.children];
  const parts = markups.map((markup, at) => kept[at] ?? Object.assign(unused.shift(), { markup }));
  return { parts, fresh, gone: [...spare.values()].flat(), made: [...fresh.children] };
}

// Returns the parts that have `gone`, and those that it has `made`.
export function redraw(holder, picture) {
  const [opening, ...markups] = picture.split(SEAM).slice(0, -1);
  const { parts, fresh, gone, made } = partsFor(holder.firstChild, markups, opening);
  const svg = holder.firstChild ?? holder.appendChild(fresh);
  for (const { name, value } of fresh.attributes) {
    if (svg.getAttribute(name) !== value) svg.setAttribute(name, value);
  }
  if (!fresh.dataset.picked) delete svg.dataset.picked;
  replaceChanged(svg, parts);
  return { gone, made };
}
