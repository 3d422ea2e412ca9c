// The one dialog of a widget, and the rules that it shows.

import { button, fill, h } from "./dom.js";

export function makeDialog() {
  const element = h("dialog", { class: "bl-dialog" });
  const complaint = h("p", { class: "bl-complaint", role: "alert" });
  // The second half of the double click that opened it falls on its backdrop.
  const isOutside = ({ target, detail }) => target === element && detail < 2;
  element.addEventListener("mousedown", (event) => isOutside(event) && element.close());

  function open(context, title, ...content) {
    const close = button("close", context.labels.close, () => element.close());
    element.setAttribute("aria-label", title);
    const heading = h("header", {}, h("strong", {}, title), close);
    fill(element, h("div", {}, heading, content, fill(complaint)));
    if (!element.open) element.showModal();
    element.querySelector("input, select")?.focus();
  }

  return { element, open, complain: (...words) => fill(complaint, words) };
}

export function showRule(dialog, context, id) {
  dialog.open(context, context.rules[id].title, ruleText(context, id));
}

export function showAllRules(dialog, context) {
  let section = null;
  const parts = Object.entries(context.rules).map(([id, rule]) => {
    const heading = rule.section !== section && h("div", { class: "bl-section" }, rule.section);
    section = rule.section;
    return [heading, h("strong", {}, rule.title), ruleText(context, id)];
  });
  dialog.open(context, context.title, h("p", {}, context.about), parts);
}

function ruleText(context, id) {
  const rule = context.rules[id];
  const basis = h("span", { class: `bl-rule bl-basis-${rule.basis}` }, rule.basisText);
  return h(
    "div",
    { class: "bl-rule-text" },
    h("p", {}, rule.text),
    rule.note && h("p", { class: "bl-note" }, `⌂ ${rule.note}`),
    h("p", {}, h("bdi", { class: "bl-notation" }, id), " ", basis),
  );
}
