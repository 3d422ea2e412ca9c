// What all widgets with a board share: status line, picture, score, log, and the talk with Python.

import { drawCurtain, drawPlayback, makeProgress } from "./controls.js";
import { fill, h, ruleChip, tighten, usersText, withSeatBadges } from "./dom.js";
import { makeDialog, showRule } from "./dialog.js";
import { markMeanwhile } from "./marks.js";
import { followWidth, zoomButton } from "./narrow.js";
import { read } from "./news.js";
import { makeOffers, remedyButtons } from "./offers.js";
import { makeRoot } from "./page.js";
import { drawLog, drawScores, keepLogsEnd, newsWithPictures } from "./panels.js";
import { makePicture } from "./picture.js";
import { makeSight } from "./sight.js";
import { makeAnnouncer, makeTyping, positionText } from "./speech.js";
import { nameGestures, whenHeld } from "./touch.js";

// The page sets the pace of bots and draws, so the kernel never sleeps.
const PACE_MS = 650;
const QUICK_PACE_MS = 160;
const READING_MS_PER_CHARACTER = 24;
const PATIENCE_MS = 5000;
const PROMPTS = ".bl-status, .bl-card, .bl-unseen, .bl-picture text";

export function makeTable(model, { isBrief }) {
  const table = { frame: null, send, start, dialog: makeDialog() };
  table.context = read(model, "_context");
  const announcer = makeAnnouncer();
  const typing = makeTyping(table);
  Object.assign(table, { announce: announcer.announce, typing: typing.element });
  const status = h("div", { class: "bl-status", role: "status" });
  const strip = h("div", { class: "bl-strip", "aria-live": "polite", tabindex: 0 });
  const picture = makePicture({
    onMove: (move) => send("move", { move }),
    onPoint: drawStrip,
    onTip: (tip) => (tip ? say("info", tip) : drawStrip(null)),
  });
  const zoom = zoomButton(picture.element, table.context.labels.zoom);
  let lastViewer;
  let lastStep;
  let pinned = null; // a line of the score
  let isTap = false;
  let wasWorking = false;
  let paceTimer;
  let patienceTimer;

  table.scores = h("table", { class: "bl-scores" });
  table.log = h("ol", { class: "bl-log", tabindex: 0 });
  const offers = makeOffers(table);
  table.offers = offers.element;
  const playback = h("div", { class: "bl-playback" });
  const curtain = h("div", { class: "bl-curtain" });
  const progress = makeProgress(send);
  table.progress = progress.element;
  const stage = h("div", { class: "bl-stage" }, picture.element, curtain);
  table.main = h(
    "div",
    { class: "bl-main" },
    h("div", { class: "bl-top" }, status, progress.element, playback, zoom),
    strip,
    stage,
    announcer.element,
  );
  table.root = makeRoot(table.context, (move) => table.frame.repeats?.includes(move));
  const sight = makeSight(table, picture.element);
  stage.after(sight.cue);
  // The classroom's bar is a widget of its own, and passes a clicker's keys on.
  table.root.addEventListener("bl-clicker", ({ detail }) => send("clicker", { by: detail }));

  // Pointing at a figure lights up what earned it; at a line's name, what earned the whole line.
  const placesAt = (target) => JSON.parse(target?.closest("[data-places]")?.dataset.places ?? "[]");
  for (const type of ["pointerover", "focusin", "pointerleave", "focusout"]) {
    table.scores.addEventListener(type, ({ target, pointerType }) => {
      const isIn = type === "pointerover" || type === "focusin";
      if (pointerType !== "touch" && !pinned)
        picture.highlight("bl-lit", placesAt(isIn ? target : null));
    });
  }

  // A finger's light stays on, and the score stays in sight beside it, until a tap elsewhere.
  function pin(target) {
    pinned?.classList.remove("bl-lit");
    picture.highlight("bl-lit", placesAt(target));
    const lit = picture.element.querySelector(".bl-lit");
    pinned = lit && target.closest("tr");
    pinned?.classList.add("bl-lit");
    holdScore();
    if (lit) sight.show([lit]);
  }

  // A step that points at the score has it in sight from the start.
  function holdScore() {
    const isMarked = table.frame.card?.places?.includes("score") ?? false;
    table.scores.classList.toggle("bl-marked", isMarked);
    table.scores.classList.toggle("bl-pinned", isMarked || Boolean(pinned));
  }
  whenHeld(table.scores, pin);
  table.root.addEventListener("pointerdown", (event) => (isTap = event.pointerType === "touch"));
  table.root.addEventListener("click", ({ target, detail }) => {
    // The first tap on a line of the score lights it, and the second opens its rule.
    const line = isTap && detail > 0 && target.closest(".bl-scores tbody tr");
    if (pinned || line) pin(line && line !== pinned ? target : null);
    const id = target.closest("[data-move], [data-try], [data-rule]")?.dataset.rule;
    if (id && !pinned) showRule(table.dialog, table.context, id);
  });

  function send(action, details = {}, buffers = []) {
    if (!model.send({ action, version: table.frame.version, ...details }, buffers)) return;
    if (action.startsWith("open_")) table.awaitsForm = true;
    clearTimeout(patienceTimer);
    patienceTimer = setTimeout(tellOfSilence, PATIENCE_MS);
  }

  function tellOfSilence() {
    const label = table.root.closest(".bl-presenting") ? "presenter-busy" : "kernel-busy";
    if (!table.root.matches(".bl-down")) say("info", table.context.labels[label]);
  }

  function takeFocus() {
    const target = stage.closest("[hidden]") ? table.root : stage.querySelector(".bl-picture");
    target.focus({ preventScroll: true });
  }

  function say(kind, content, remedies = []) {
    const sentences = h("p", {}, content);
    strip.className = `bl-strip bl-${kind}`;
    strip.classList.toggle("bl-silent", !sentences.hasChildNodes());
    fill(strip, sentences, remedies.length > 0 && h("div", { class: "bl-ways-on" }, remedies));
    nameGestures([strip], table.context);
    tighten(strip);
  }

  // The strip has a preview, or else a notice, or else what just happened.
  function drawStrip(pointedMove) {
    const { frame, context } = table;
    const preview = frame.previews[pointedMove];
    const notice = table.dialog.element.open ? null : frame.notice;
    const chips = (rules) => (rules ?? []).map((id) => [" ", ruleChip(context, id)]);
    picture.highlight("bl-pointed", preview?.places ?? []);
    if (preview) {
      say("preview", [h("b", {}, context.labels.preview), " ", preview.text]);
    } else if (notice) {
      const lead = notice.kind === "refusal" && [h("b", {}, context.labels.refused), " "];
      const text = [lead, usersText(notice.text), chips(notice.rules)];
      say(notice.kind, text, remedyButtons(table, notice));
    } else {
      const rules =
        frame.playback.isRunning && new Set(frame.happened.flatMap((told) => told.rules));
      const lead = frame.meanwhile && [h("b", {}, context.labels.meanwhile), " "];
      const news = frame.news ? newsWithPictures(frame, context) : frame.takesMoves && invitation();
      say("told", [lead, news, rules && chips([...rules])]);
    }
  }

  function invitation() {
    const hasRings = picture.element.querySelector("[data-move]:not(.bl-quiet *)");
    return table.context.labels[hasRings ? "idle" : "idle-no-rings"];
  }

  function draw(drawOwnParts) {
    const frame = (table.frame = read(model, "_frame"));
    const context = (table.context = read(model, "_context"));
    const hadFocus = table.root.contains(document.activeElement);
    clearTimeout(patienceTimer);
    clearTimeout(paceTimer);
    picture.draw(frame, context);
    fill(status, h("span", {}, withSeatBadges(context, frame.status)));
    markMeanwhile(picture.element, frame, context);
    picture.suggest(frame.suggested);
    picture.highlight("bl-cause", frame.notice?.places ?? []);
    const inScene = frame.playback.isRunning && frame.happened.flatMap(({ places }) => places);
    picture.highlight("bl-shown-place", inScene || (frame.card?.places ?? []));
    drawPlayback(playback, frame, context, send);
    drawCurtain(curtain, frame, context, send);
    offers.draw(frame);
    drawOwnParts(frame, context);
    drawStrip(null);
    typing.draw(frame);
    // What was read out to one player must not stay in the page for the next.
    if (frame.isAtRest || frame.viewer !== lastViewer)
      announcer.announce("position", positionText(table.root));
    lastViewer = frame.viewer;
    nameGestures(table.root.querySelectorAll(PROMPTS), context);
    const step = JSON.stringify([
      frame.contents?.at,
      frame.card?.task,
      !frame.learners,
      frame.isNarrow,
    ]);
    const isNewStep = lastStep && step !== lastStep;
    if (isNewStep) pin(null);
    holdScore();
    lastStep = step;
    table.scores.hidden = !frame.scores;
    if (frame.scores)
      drawScores(table.scores, frame, context, { isBrief: isBrief || frame.review });
    table.log.setAttribute("aria-label", context.labels.log);
    if (frame.log) drawLog(table.log, frame.log, context, send, { canJump: !isBrief });
    // A control that has gone, or been switched off, must not take the keyboard with it.
    const focused = document.activeElement;
    const isLost = !table.root.contains(focused) || focused.disabled || focused.closest("[hidden]");
    if (hadFocus && isLost) takeFocus();
    sight.follow(isNewStep);
    const isWorking = model.get("_progress") !== "null";
    const { answer, version } = frame;
    Object.assign(table.root.dataset, { answer, version, due: frame.isDue || isWorking });
    const isRead = frame.playback.isRunning || frame.teaching?.isPlaying;
    const reading = isRead ? READING_MS_PER_CHARACTER * frame.news.length : 0;
    const pace = frame.isQuick ? QUICK_PACE_MS : PACE_MS + reading;
    if (frame.isDue) paceTimer = setTimeout(() => send("advance"), pace);
  }

  // The picture's keys work wherever the focus is. In a notebook, only those within this widget.
  function onKey(event) {
    const isOurs = table.root.contains(event.target) || table.root.closest(".bl-presenting");
    if (isOurs && event.key) picture.onKey(event);
  }

  // Each report of progress is answered with a request for the next slice of the work.
  function followWork() {
    const report = JSON.parse(model.get("_progress"));
    progress.draw(report);
    table.onWork?.(report);
    table.root.dataset.due = table.frame.isDue || Boolean(report);
    const ask = () => send("work", { tick: report.tick });
    // The frame that begins the work is put on the screen first, or its results might hold it up.
    if (report && !wasWorking && !document.hidden) requestAnimationFrame(() => setTimeout(ask));
    else if (report) ask();
    wasWorking = Boolean(report);
  }

  // Draw now and at every new frame. Returns the function that stops it.
  function start(drawOwnParts) {
    const redraw = () => draw(drawOwnParts);
    model.on("change:_frame", redraw);
    model.on("change:_progress", followWork);
    redraw();
    followWork();
    const stopFollowing = followWidth(table);
    const stopKeeping = keepLogsEnd(table.log);
    const stopSight = sight.start();
    document.addEventListener("keydown", onKey);
    return () => {
      stopSight();
      stopKeeping();
      stopFollowing();
      document.removeEventListener("keydown", onKey);
      model.off("change:_frame", redraw);
      model.off("change:_progress", followWork);
      clearTimeout(paceTimer);
      clearTimeout(patienceTimer);
    };
  }

  return table;
}
