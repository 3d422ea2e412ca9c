// Cards beside a board that wait for an answer: work that was kept, or a bot that has failed.

import { button, h, redrawIfChanged } from "./dom.js";

export function actionButton({ context, send }, { action, ...details }, attributes) {
  const name = action === "resume" ? "resume-kept" : action.replaceAll("_", "-");
  return button(name, context.labels[name], () => send(action, details), attributes);
}

// The ways on that come with a notice.
export function remedyButtons(table, { remedies = [] }) {
  return remedies.map((request) => actionButton(table, request));
}

// The kernel may be in another time zone, so the page words the time.
export function keptWork({ text, time }, { lang }) {
  const style = { dateStyle: "medium", timeStyle: "short", numberingSystem: "latn" };
  const when = time && new Date(1000 * time).toLocaleString(lang, style);
  return [text && h("span", {}, text), when && h("span", { class: "bl-note" }, when)];
}

export function makeOffers(table) {
  const element = h("div", { class: "bl-offers", role: "status" });

  function card(offer) {
    const buttons = offer.buttons.map((request, at) =>
      actionButton(table, request, { class: at === 0 && "bl-primary" }),
    );
    return h(
      "div",
      { class: `bl-notice bl-offer ${offer.isProblem ? "bl-problem" : "bl-info"}` },
      offer.title && h("b", {}, offer.title),
      keptWork(offer, table.context),
      h("div", { class: "bl-actions" }, buttons),
    );
  }

  function draw({ offers = [] }) {
    element.hidden = offers.length === 0;
    redrawIfChanged(element, offers, () => offers.map(card));
  }

  return { element, draw };
}
