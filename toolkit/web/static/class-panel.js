// The teacher's page for a class: how to join, who is here, set work and games.

import { TEAM_FORMS } from "./class-forms.js";
import { askingButton, menu, switchButton } from "./controls.js";
import { makeDialog } from "./dialog.js";
import {
  button,
  fill,
  h,
  redrawIfChanged,
  replaceChanged,
  stillPicture,
  usersText,
} from "./dom.js";
import { followForms } from "./forms.js";
import { inAnyLanguage, makePage } from "./page.js";

function build({ model, el }) {
  const page = Object.assign(makePage(model), { dialog: makeDialog() });
  const [tools, invitation, news, games] = [
    "toolbar",
    "invitation",
    "class-news",
    "class-games",
  ].map((name) => h("div", { class: `bl-${name}` }));
  const list = h("ul", { class: "bl-pupils" });
  const people = h("div", { tabindex: 0 }, news, games, list);
  const columns = h("div", { class: "bl-class-columns" }, invitation, people);
  el.append(fill(page.root, tools, page.notice, columns, page.dialog.element));
  const drawForms = followForms(page, TEAM_FORMS);
  const rows = {}; // each stays, so that the others' news takes no button from under the pointer

  return page.start((frame) => {
    const { isOn, isLocked, hidesNames, pupils = [], tables = [], news: lines = [], seats } = frame;
    const { labels } = page.context;
    redrawIfChanged(tools, [isOn, isLocked, hidesNames, frame.hasMarks], () =>
      classTools(frame, page),
    );
    redrawIfChanged(invitation, [frame.invitation, isLocked, frame.folder], () =>
      howToJoin(frame, page),
    );
    const about = !isOn ? [labels["class-about"]] : pupils.length ? lines : [labels["nobody-yet"]];
    fill(
      news,
      about.map((line) => h("p", {}, line)),
    );
    redrawIfChanged(games, tables, () => tables.map((table) => gameRow(table, page)));
    for (const pupil of pupils) {
      const row = (rows[pupil.id] ??= h("li"));
      row.className = ["Here", "Done", "Stuck"]
        .filter((mark) => pupil[`is${mark}`])
        .map((mark) => `bl-is-${mark.toLowerCase()}`)
        .join(" ");
      redrawIfChanged(row, [pupil, seats], () => pupilRow(pupil, seats, page));
    }
    replaceChanged(
      list,
      pupils.map(({ id }) => rows[id]),
    );
    drawForms(frame);
  });
}

const withPlainNo = (labels) => ({ ...labels, "keep-it": labels.no });

function classTools({ isOn, isLocked, hidesNames, hasMarks }, page) {
  const { send } = page;
  const { labels } = page.context;
  const marks = button("marks", labels.marks, () => send("marks"));
  const start = button("start", labels["start-class"], () => send("start"), {
    class: "bl-primary",
  });
  if (!isOn) return [start, hasMarks && marks];
  const opener = (name, action) =>
    button(name, labels[name], () => {
      page.awaitsForm = true;
      send(action);
    });
  const flip = (name, action, isOn) =>
    switchButton(name, labels[name], isOn, () => send(action, { is_on: !isOn }));
  return [
    opener("set-work", "open_work"),
    opener("teams", "open_teams"),
    marks,
    flip("lock", "lock", isLocked),
    flip("hide-names", "hide_names", hidesNames),
    askingButton("end", labels["end-class"], labels["end-question"], withPlainNo(labels), () =>
      send("end"),
    ),
  ];
}

function howToJoin({ invitation, isLocked, folder }, { context: { labels }, send }) {
  if (!invitation) return [];
  const { address, code, qr, hasOthers } = invitation;
  const joining = [
    stillPicture(qr),
    h("p", {}, labels["join-at"], " ", h("bdi", { class: "bl-address" }, address.slice(7, -1))),
    h("p", {}, labels["join-code"], " ", h("bdi", { class: "bl-code" }, code)),
    hasOthers && button("other-address", labels["other-address"], () => send("other_address")),
  ];
  return [
    isLocked ? h("p", {}, labels["is-locked"]) : joining,
    h("small", { class: "bl-note" }, folder),
  ];
}

function gameRow({ file, label, status, isOpen }, { context: { labels }, send }) {
  return h(
    "div",
    {},
    h("b", {}, label),
    h("span", {}, status),
    button(`project ${file}`, labels.project, () => send("project", { file })),
    isOpen &&
      button(`review ${file}`, labels["to-board"], () => send("project", { file, on_board: true })),
  );
}

function pupilRow({ id, name, isHere, isDone, tally, note, stuckOn, seat }, seats, page) {
  const { labels } = page.context;
  const choose = (chosen) => page.send("seat", { pupil: id, seat: chosen });
  const remove = () => page.send("remove", { pupil: id });
  const about = {
    "aria-label": `${labels["remove-pupil"]}: ${name}`,
    title: labels["remove-pupil"],
  };
  return [
    usersText(name, "b"),
    !isHere && h("small", {}, labels.away),
    note && h("small", {}, note),
    tally && h("bdi", { class: "bl-tally" }, isDone && "✓ ", tally),
    seats && menu("seat", `${labels["pupils-seat"]}: ${name}`, seats, seat, choose),
    askingButton("remove", "×", labels["remove-question"], withPlainNo(labels), remove, about),
    stuckOn && h("small", { class: "bl-stuck-on" }, `${labels["stuck-on"]} ${stuckOn}`),
  ];
}

export default inAnyLanguage(build);
