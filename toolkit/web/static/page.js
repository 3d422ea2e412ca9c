// What every widget's page has: a root in the right language, and the talk with Python.

import { connect, takeDownloads } from "./connection.js";
import { menu } from "./controls.js";
import { fill, h } from "./dom.js";
import { followNews } from "./news.js";
import { guardPresses } from "./presses.js";

// `build` fills an element, and returns the function that stops it. A new language, or
// another game, builds anew.
export function inAnyLanguage(build) {
  function render({ model: widgetModel, el }) {
    const model = connect(widgetModel, el);
    let builtFor;
    let stop;
    function rebuild() {
      const { lang, game } = JSON.parse(model.get("_context"));
      if (builtFor === `${lang} ${game}`) return;
      builtFor = `${lang} ${game}`;
      const hadFocus = el.contains(document.activeElement);
      stop?.();
      stop = build({ model, el: fill(el) });
      if (hadFocus) el.querySelector('[data-button="lang"]')?.focus({ preventScroll: true });
    }
    model.on("change:_context", rebuild);
    rebuild();
    return () => {
      model.off("change:_context", rebuild);
      model.stop();
      stop();
    };
  }
  function initialize({ model }) {
    takeDownloads(model);
    followNews(model);
  }
  return { initialize, render };
}

export function makeRoot({ lang, direction }, repeatsMove = () => false) {
  const root = h("div", { class: "bl-root", lang, dir: direction, tabindex: -1 });
  // JupyterLab's shortcuts match the focused element itself, so a mark on the root is not enough.
  const keepKeys = (element) => element.setAttribute("data-lm-suppress-shortcuts", "true");
  root.addEventListener("focus", ({ target }) => keepKeys(target), { capture: true });
  keepKeys(root);
  // It also cancels Enter in any field of a cell, which would stop our forms.
  root.addEventListener("beforeinput", (event) => event.stopPropagation(), { capture: true });
  guardPresses(root, repeatsMove);
  return root;
}

export function languageMenu({ lang, languages, labels }, send) {
  const choose = (chosen) => send("lang", { lang: chosen });
  const select = menu("lang", labels.language, languages, lang, choose);
  languages.forEach(([code], at) => (select.options[at].lang = code));
  return select;
}

// The whole of a widget that shows no position. `draw` gets each frame.
export function makePage(model) {
  const context = JSON.parse(model.get("_context"));
  const root = makeRoot(context);
  const send = (action, details, buffers) => model.send({ action, ...details }, buffers);
  const notice = h("p", { class: "bl-notice", role: "alert", dir: "auto" });

  function start(draw) {
    function redraw() {
      const frame = JSON.parse(model.get("_frame"));
      fill(notice, frame.notice?.text).className = `bl-notice bl-${frame.notice?.kind}`;
      draw(frame);
      root.dataset.answer = frame.answer;
    }
    model.on("change:_frame", redraw);
    redraw();
    return () => model.off("change:_frame", redraw);
  }

  return { context, root, send, notice, start };
}
