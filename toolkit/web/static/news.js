// In a notebook a frame comes as what has changed. toolkit/hosts/notebook/news.py works that out.

import { SEAM } from "./redraw.js";

const lastRead = {};

// A trait's value, which must not be changed. Each is long, and is parsed only once.
export function read(model, name) {
  const text = model.get(name);
  if (lastRead[name]?.text !== text) lastRead[name] = { text, value: JSON.parse(text) };
  return lastRead[name].value;
}

export function followNews(model) {
  function take() {
    const [frame, news] = [read(model, "_frame"), JSON.parse(model.get("_news"))];
    if (!news || news.answer <= frame.answer) return;
    // A page that was busy, or cut off for a while, may have missed some.
    if (news.after !== frame.answer) return model.send({ action: "whole" });
    const value = changed(frame, news);
    lastRead._frame = { text: JSON.stringify(value), value };
    model.set("_frame", lastRead._frame.text);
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
