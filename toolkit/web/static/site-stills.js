// What the site shows until Python runs: menus and a lesson's first step, as made at the build.

import { firstLanguage } from "./room.js";
import { fetchPart } from "./site-python.js";

const PLAIN_ACTIVITIES = ["lesson", "practice", "puzzles", "board"];

export function makeStills(site, room) {
  const parts = {};
  const read = (name) =>
    (parts[name] ??= fetchPart(site, name).then((b) => new Response(b).json()));
  let wish = {};
  wish = wishAt(location.search + location.hash, room.storage.lastPlace());
  let isNarrow = false;
  let early = null; // a click that waits for Python
  let isOver = false;

  // The parts of the address that Python is to open.
  function wishAt(address, place = {}) {
    const given = Object.fromEntries(new URLSearchParams(address.replace("#", "&")));
    const isKnown = site.games.includes(place.game);
    const last = isKnown && !given.game && !given.activity && !given.share ? place : {};
    const lang = [given.lang, place.lang, wish.lang].find((each) => each in site.labels);
    return {
      game: last.game,
      activity: last.activity,
      ...given,
      lang: lang ?? firstLanguage(site.lang, Object.keys(site.labels)),
    };
  }

  function wishAfter({ action, ...asked }) {
    const { game, lang } = wish;
    if (action === "lang") return { ...wish, lang: asked.lang };
    if (action === "game") return { lang, game: asked.game };
    if (action === "activity") return { lang, game, activity: asked.name };
    if (action === "own_lesson") return { lang, game, activity: asked.file };
    if (action === "lesson")
      return { lang, game, activity: "lesson", path: asked.is_short ? "short" : "full" };
  }

  function answer(message) {
    const { screen, request, address } = message;
    const next = screen === 0 ? wishAfter(request) : address !== undefined && wishAt(address);
    if (next) [wish, early] = [next, null];
    else if (request?.action === "resize") isNarrow = request.is_narrow;
    else return void (early = request ? message : early);
    show().catch(console.warn); // without a network, the download of Python says so
  }

  async function show() {
    const asked = wish;
    const { game, lang, activity, path, step, share } = wish;
    const stills = await read(site.games.includes(game) ? `${lang}/${game}` : lang);
    if (asked !== wish || isOver) return;
    // Whoever has work here is not at the first step.
    const isFirstStep = activity === "lesson" && !step && !share && !room.storage.hasWork();
    const lesson = isFirstStep && stills.lessons?.[path === "short" ? "short" : "full"];
    const frame = activity && stills.bar ? { ...stills.bar, activity } : stills.menu.frame;
    if (lesson)
      room.receive({ ...lesson.wide, frame: isNarrow ? lesson.narrow : lesson.wide.frame });
    // The address must stay whole until Python has read it.
    const address = step || share || activity ? undefined : frame.address;
    const answer = performance.now();
    room.receive({
      ...stills.menu,
      frame: { ...frame, address, answer },
      shown: lesson ? 1 : null,
    });
  }

  // A newcomer to one game need not wait for the others, nor for the explorer.
  function firstParts() {
    const isPlain = PLAIN_ACTIVITIES.includes(wish.activity) && !wish.share;
    const part = `game/${wish.game}`;
    return isPlain && part in site.parts && !room.storage.hasWork() ? [part] : null;
  }

  async function handOver(python) {
    isOver = true;
    const parts = Object.entries(wish).filter(([, value]) => value);
    room.storage.messages().forEach(python.send);
    python.send({ address: `?${new URLSearchParams(parts)}` });
    if (isNarrow) python.send({ screen: 1, request: { action: "resize", is_narrow: true } });
    if (early) python.send(early);
    await python.caughtUp();
  }

  return { answer, show, firstParts, handOver };
}
