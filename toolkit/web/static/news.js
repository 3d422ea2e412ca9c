// In a notebook a frame comes as what has changed. toolkit/hosts/notebook/news.py works that out.

import { SEAM } from "./redraw.js";

export function followNews(model) {
  function take() {
    const [frame, news] = ["_frame", "_news"].map((name) => JSON.parse(model.get(name)));
    if (!news || news.answer <= frame.answer) return;
    // A page that was busy, or cut off for a while, may have missed some.
    if (news.after !== frame.answer) return model.send({ action: "whole" });
    model.set("_frame", JSON.stringify(changed(frame, news)));
  }
  model.on("change:_news", take);
  take();
}

function changed(old, { fields, rows, parts, value = old }) {
  if (rows) return byPlace(old, rows);
  if (parts) return byPlace(old.split(SEAM), parts).join(SEAM);
  if (!fields) return value;
  const named = Object.entries(fields).map(([name, change]) => [name, changed(old[name], change)]);
  return Object.fromEntries(named);
}

const byPlace = (old, items) => items.map((item) => (Array.isArray(item) ? item[0] : old[item]));
