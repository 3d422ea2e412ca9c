// tk.Board: the table, with history controls, comments, the coach, new games, saving and loading.

import { drawHint, makeReview } from "./coach.js";
import { drawSwitches, rulesButton, undoAndRedo } from "./controls.js";
import { button, fill, h, whenTypingPauses } from "./dom.js";
import { FILE_FORMS } from "./file-forms.js";
import { followForms } from "./forms.js";
import { GAME_FORMS } from "./game-forms.js";
import { makeSlider } from "./marks.js";
import { inAnyLanguage, languageMenu } from "./page.js";
import { makeTable } from "./table.js";
import { makeTeaching } from "./teacher-tools.js";
import { bothLines } from "./why.js";

const KEEP_DELAY_MS = 200;

function build({ model, el }) {
  const table = makeTable(model, { isBrief: false });
  const { send, dialog } = table;
  const { labels } = table.context;

  const [undo, redo] = undoAndRedo(table, labels);
  const pause = button("pause", "", () => send("pause"), { class: "bl-primary" });
  const slider = makeSlider(table.context, send);
  const openers = ["lines", "seats", "new", "save", "load"].map((name) =>
    button(name, labels[name], () => send(`open_${name}`)),
  );
  const hint = button("hint", labels.hint, () => send("hint"));
  const find = button("find", labels.find, () => send("find"));
  const startReview = button("review", labels.review, () => send("review"));
  const leave = button("leave-review", labels["leave-review"], () => send("leave_review"));
  const rules = rulesButton(table, labels);
  const toolbar = h(
    "div",
    { class: "bl-toolbar" },
    undo,
    redo,
    slider.parts,
    pause,
    hint,
    find,
    startReview,
    leave,
    openers,
    rules,
    languageMenu(table.context, send),
  );

  const comment = h("textarea", {
    rows: 1,
    dir: "auto",
    "aria-label": labels.comment,
  });
  let number; // of the move at which the typing began, since a bot may move meanwhile
  comment.addEventListener("focus", () => (number = table.frame.place.at));
  const sendComment = () => send("comment", { number, text: comment.value });
  const typing = whenTypingPauses(comment, sendComment);
  comment.addEventListener("change", typing.hurry);
  comment.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.shiftKey) {
      event.preventDefault();
      comment.blur();
    }
  });

  // A secret comment is neither left on show nor typed over.
  function drawComment({ comment: text, place }) {
    comment.value = text ?? "";
    comment.disabled = text === null;
    comment.placeholder =
      labels[text === null ? "comment-secret" : place.at ? "comment" : "comment-start"];
  }
  comment.addEventListener("blur", () => {
    if (table.frame.comment === null && document.activeElement !== comment)
      drawComment(table.frame);
  });

  const advice = h("div", { class: "bl-advice", role: "status" });
  const review = makeReview(model, table);
  const teaching = makeTeaching(table);
  const panels = [table.offers, teaching.element, review.points, table.scores, advice, table.log];
  const commenting = h("div", { class: "bl-commenting" }, comment, slider.next);
  const side = h("div", { class: "bl-side" }, panels, commenting, table.typing);
  const switches = h("div", { class: "bl-switches" });
  const columns = h("div", { class: "bl-columns" }, table.main, side);
  fill(table.root, toolbar, switches, review.top, columns, dialog.element);
  el.append(table.root);

  // A page that opens on one person's secrets may be in other hands by now.
  const showsSecrets = (frame) => frame.peek?.action === "hide";
  columns.hidden = !el.wasOpen && showsSecrets(JSON.parse(model.get("_frame")));
  el.wasOpen = true;
  if (columns.hidden) model.send({ action: "hide" });

  const drawForms = followForms(table, { ...GAME_FORMS, ...FILE_FORMS, why: bothLines });
  let keepTimer = null;
  let isWatching = false;
  const stop = table.start((frame, context) => {
    const { at, length } = frame.place;
    columns.hidden &&= showsSecrets(frame);
    const isReviewing = Boolean(frame.review);
    for (const part of [hint, ...openers, table.log, commenting]) part.hidden = isReviewing;
    startReview.hidden = isReviewing && !frame.review.isStopped;
    openers[0].hidden ||= !frame.hasLines;
    leave.hidden = !isReviewing;
    table.root.classList.toggle("bl-reviewing", isReviewing);
    find.hidden = isReviewing || !context.hasFinder;
    hint.disabled = find.disabled = !frame.takesMoves;
    startReview.disabled = length === 0;
    drawHint(advice, frame, table);
    review.draw(frame, context);
    teaching.draw(frame, context);
    drawSwitches(switches, frame, table);
    undo.disabled = at === 0;
    redo.disabled = at === length;
    slider.draw(frame.place);
    fill(pause, frame.isPaused ? labels.continue : labels.pause).hidden = !frame.canPause;
    if (document.activeElement !== comment) drawComment(frame);
    drawForms(frame);
    // Moves from Python are kept once they pause. Those before the board was shown only set it up.
    if (frame.isScripted && isWatching) {
      clearTimeout(keepTimer);
      keepTimer = setTimeout(() => model.send({ action: "keep" }), KEEP_DELAY_MS);
    }
    isWatching = true;
  });
  return () => {
    stop();
    typing.hurry();
    clearTimeout(keepTimer);
    review.stop();
  };
}

export default inAnyLanguage(build);
