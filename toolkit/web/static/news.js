// In a notebook a frame comes as what has changed. toolkit/hosts/notebook/news.py works that out.

import { SEAM } from "./redraw.js";

export function followNews(model) {
  function take() {
    const [frame, news] = ["_frame", "_news"].map((name) => JSON.parse(model.get(name)));
    if (!news || news.changed.answer <= frame.answer) return;
    // A page that was busy, or cut off for a while, may have missed some.
    if (news.after !== frame.answer) return model.send({ action: "whole" });
    if (news.parts) {
      const old = frame.picture.split(SEAM);
      frame.picture = news.parts
        .map((part) => (typeof part === "number" ? old[part] : part))
        .join(SEAM);
    }
    for (const name of news.gone) delete frame[name];
    model.set("_frame", JSON.stringify({ ...frame, ...news.changed }));
  }
  model.on("change:_news", take);
  take();
}
