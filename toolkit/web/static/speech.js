// Playing without a mouse or a screen: typed moves, and the position as text.

import { switchButton } from "./controls.js";
import { button, h, redrawIfChanged } from "./dom.js";

// A screen reader reads out what is added here. Each topic is told only when it changes.
export function makeAnnouncer() {
  const element = h("div", { class: "bl-unseen", "aria-live": "polite" });
  const told = new Map();

  function announce(topic, text) {
    const last = told.get(topic);
    if (last?.textContent === text) return;
    last?.remove();
    told.delete(topic);
    if (text) told.set(topic, element.appendChild(h("p", {}, text)));
  }

  return { element, announce };
}

export function positionText(root) {
  return root.querySelector(".bl-stage desc").textContent;
}

export function makeTyping(table) {
  const { labels } = table.context;
  const id = `bl-moves-${Math.random().toString(36).slice(2)}`;
  const choices = h("datalist", { id });
  const input = h("input", {
    name: "move",
    list: id,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    placeholder: labels["type-move"],
    "aria-label": labels["type-move"],
  });
  const legal = () => Object.keys(table.frame.previews);
  let sent = null;

  function onsubmit(event) {
    event.preventDefault();
    sent = input.value.trim();
    if (sent) table.send("move", { move: sent });
  }

  function describe() {
    const lines = positionText(table.root).split("\n");
    const moves = h("bdi", { class: "bl-notation" }, legal().join(", "));
    table.dialog.open(
      table.context,
      labels["as-text"],
      h(
        "div",
        { class: "bl-position-text" },
        [...lines, table.frame.status].map((line) => h("p", {}, line)),
        legal().length > 0 && h("p", {}, h("b", {}, labels["legal-moves"]), " ", moves),
        notationSwitch(),
      ),
    );
  }

  // The log and the coach speak in words. This adds what one would type.
  function notationSwitch() {
    const { classList } = table.root;
    const flip = ({ target }) =>
      target.setAttribute("aria-checked", classList.toggle("bl-with-notation"));
    return switchButton("notation", labels.notation, classList.contains("bl-with-notation"), flip);
  }

  // A refused move stays, to be corrected.
  function draw(frame) {
    if (sent && frame.notice?.kind === "refusal") input.select();
    else if (sent === input.value.trim()) input.value = "";
    sent = null;
    input.hidden = frame.card?.kind === "show" || frame.card?.choices.length > 0;
    const offer = () => legal().map((value) => h("option", { value }));
    redrawIfChanged(choices, legal(), offer);
  }

  const asText = button("as-text", labels["as-text"], describe);
  return { element: h("form", { class: "bl-typing", onsubmit }, input, choices, asText), draw };
}
