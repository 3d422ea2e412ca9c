// The board of the node under the pointer, laid over that of the selected node.

import { h } from "./dom.js";

const GLANCE_DELAY_MS = 150; // so that merely crossing the tree asks for nothing

export function makeGlance(model) {
  const element = h("div", { class: "bl-glance", hidden: true, "aria-hidden": "true" });
  let wanted = null;
  let timer;

  function show(id) {
    if (id === wanted) return;
    wanted = id;
    clearTimeout(timer);
    if (id === null) element.hidden = true;
    else timer = setTimeout(() => model.send({ action: "glance", id }), GLANCE_DELAY_MS);
  }

  function take({ glance, picture }) {
    if (glance !== wanted) return;
    element.innerHTML = picture; // our own SVG, in which all text is escaped
    element.hidden = false;
  }

  model.on("msg:custom", take);
  function stop() {
    show(null);
    model.off("msg:custom", take);
  }
  return { element, show, stop };
}
