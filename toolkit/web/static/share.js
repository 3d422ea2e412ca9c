// The site's Share button, and the links that it offers.

import { makeDialog } from "./dialog.js";
import { button, fill, h } from "./dom.js";

function linkRow({ label, address, warning }, labels) {
  const link = address !== undefined && location.href.replace(/[?#].*/, "") + address;
  const field = h("input", { readonly: true, value: link, dir: "ltr", "aria-label": label });
  const copied = h("span", { role: "status" });
  field.addEventListener("focus", () => field.select());
  function copy() {
    field.focus();
    // The newer way to the clipboard is closed to a page on plain http.
    if (document.execCommand("copy")) fill(copied, labels.copied);
  }
  return h(
    "div",
    { class: "bl-link-row" },
    h("strong", {}, label),
    warning && h("p", { class: "bl-notice bl-problem" }, warning),
    link && h("div", {}, field, button("copy", labels.copy, copy), copied),
  );
}

export function shareButton({ context, send }, bar) {
  const { labels } = context;
  const dialog = makeDialog();
  bar.lastChild.before(button("share", labels.share, () => send("open_share")));

  function draw({ dialog: data }) {
    if (!data) return;
    const isLocal = location.protocol === "file:";
    const note = isLocal && h("p", { class: "bl-note" }, labels["share-file"]);
    dialog.open(
      context,
      labels.share,
      data.links.map((link) => linkRow(link, labels)),
      note,
    );
  }

  return { element: dialog.element, draw };
}
