// The one dialog of a widget, and the rules that it shows.

import { button, fill, h } from "./dom.js";

export function makeDialog() {
  const element = h("dialog", { class: "bl-dialog" });
  const complaint = h("p", { class: "bl-complaint", role: "alert" });
  // The second half of the double click that opened it falls on its backdrop.
  const isOutside = ({ target, detail }) => target === element && detail < 2;
  element.addEventListener("mousedown", (event) => isOutside(event) && element.close());

  function open(book, title, ...content) {
    const close = button("close", book.labels.close, () => element.close());
    element.setAttribute("aria-label", title);
    const heading = h("header", {}, h("strong", {}, title), close);
    fill(element, h("div", {}, heading, content, fill(complaint)));
    if (!element.open) element.showModal();
    element.querySelector("input, select")?.focus();
  }

  return { element, open, complain: (...words) => fill(complaint, words) };
}

export function showRule(dialog, book, id) {
  dialog.open(book, book.rules[id].title, ruleText(book, id));
}

export function showAllRules(dialog, book) {
  let section = null;
  const parts = Object.entries(book.rules).map(([id, rule]) => {
    const heading = rule.section !== section && h("div", { class: "bl-section" }, rule.section);
    section = rule.section;
    return [heading, h("strong", {}, rule.title), ruleText(book, id)];
  });
  dialog.open(book, book.title, h("p", {}, book.about), parts);
}

function ruleText(book, id) {
  const rule = book.rules[id];
  const basis = h("span", { class: `bl-rule bl-basis-${rule.basis}` }, rule.basisText);
  return h(
    "div",
    { class: "bl-rule-text" },
    h("p", {}, rule.text),
    rule.note && h("p", { class: "bl-note" }, `⌂ ${rule.note}`),
    h("p", {}, h("bdi", { class: "bl-notation" }, id), " ", basis),
  );
}
