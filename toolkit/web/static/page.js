// What every widget's page has: a root in the right language, and the talk with Python.

import { menu } from "./controls.js";
import { fill, h } from "./dom.js";
import { guardPresses } from "./presses.js";

// `build` fills an element, and returns the function that stops it. A new language, or
// another game, builds anew.
export function inAnyLanguage(build) {
  function render({ model, el }) {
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
      stop();
    };
  }
  return { render };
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

// A widget may be on the page twice, and only the copy that is in use takes the file.
export function takeDownloads(model, root) {
  function take({ download }, buffers) {
    if (!download || !root.contains(document.activeElement)) return;
    const href = URL.createObjectURL(new Blob(buffers));
    h("a", { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }
  model.on("msg:custom", take);
  return () => model.off("msg:custom", take);
}

// A button that sends the chosen files to Python.
export function filePicker(name, label, send, attributes) {
  const input = h("input", { type: "file", name, hidden: true, ...attributes });
  input.addEventListener("change", async () => {
    const files = [...input.files];
    const names = files.map((file) => file.webkitRelativePath || file.name);
    const contents = await Promise.all(files.map((file) => file.arrayBuffer()));
    input.value = "";
    if (files.length > 0) send(name, { files: names }, contents);
  });
  const onclick = () => input.click();
  return [h("button", { type: "button", "data-button": name, onclick }, label), input];
}

// The whole of a widget that shows no position. `draw` gets each frame.
export function makePage(model) {
  const context = JSON.parse(model.get("_context"));
  const root = makeRoot(context);
  const send = (action, details, buffers) => model.send({ action, ...details }, undefined, buffers);
  const notice = h("p", { class: "bl-notice", role: "alert", dir: "auto" });

  function start(draw) {
    function redraw() {
      const frame = JSON.parse(model.get("_frame"));
      fill(notice, frame.notice?.text).className = `bl-notice bl-${frame.notice?.kind}`;
      draw(frame);
      root.dataset.answer = frame.answer;
    }
    const stopDownloads = takeDownloads(model, root);
    model.on("change:_frame", redraw);
    redraw();
    return () => {
      model.off("change:_frame", redraw);
      stopDownloads();
    };
  }

  return { context, root, send, notice, start };
}
