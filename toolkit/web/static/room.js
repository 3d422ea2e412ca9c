// The whole classroom on a page of its own. toolkit/hosts/visit.py is the other end.

import board from "./board.js";
import { openStorage } from "./browser-storage.js";
import { giveFile } from "./connection.js";
import { fill, h } from "./dom.js";
import explorer from "./explorer.js";
import lesson from "./lesson.js";
import practice from "./practice.js";
import results from "./results.js";
import setup from "./setup.js";

const ACTIVITIES = {
  ClassBoardScreen: board,
  ExplorerScreen: explorer,
  LessonScreen: lesson,
  PracticeScreen: practice,
  ResultsScreen: results,
  SetupScreen: setup,
};
const PIECE = 0x8000; // a call takes only so many arguments

function toBase64(buffer) {
  let text = "";
  for (let at = 0; at < buffer.byteLength; at += PIECE)
    text += String.fromCharCode(...new Uint8Array(buffer.slice(at, at + PIECE)));
  return btoa(text);
}

// The device's language, unless the teacher has chosen one other than English.
export function firstLanguage(given, known) {
  const wanted = navigator.languages.map((each) => each.split("-")[0]);
  return (given === "en" && wanted.find((each) => known.includes(each))) || given;
}

// What a widget's model is to our scripts, for the screen with this number.
function makeModel(number, host) {
  const values = {};
  const listeners = {};
  const tell = (name, ...details) => [...(listeners[name] ?? [])].forEach((f) => f(...details));

  function send(request, _, buffers = []) {
    if (request.action === "plotly")
      host.plotly().then((source) => tell("msg:custom", { plotly: true }, [source]), console.warn);
    else host.send({ screen: number, request, files: buffers.map(toBase64) });
  }

  function take(message) {
    const names = ["context", "frame", "progress"].filter((name) => name in message);
    for (const name of names) values[`_${name}`] = JSON.stringify(message[name]);
    for (const name of names) tell(`change:_${name}`);
  }

  return {
    number,
    send,
    take,
    tell,
    get: (name) => values[name],
    on: (name, listener) => (listeners[name] ??= new Set()).add(listener),
    off: (name, listener) => listeners[name]?.delete(listener),
  };
}

// `host` has the `lobby`, any other `screens` of its own, `send` for messages and `plotly`.
export async function openRoom(host) {
  const element = h("main", { class: "bl-classroom bl-presenting" });
  const alarm = h("p", { class: "bl-alarm", role: "alert", dir: "auto" });
  const alarms = new Set(); // the names of their labels
  const shown = []; // the lobby, and then any activity
  let labels = {};
  let address = null;
  document.body.prepend(alarm, element);

  function warn(name, isOn = true) {
    alarms[isOn ? "add" : "delete"](name);
    fill(alarm, [...alarms].map((each) => labels[each]).join(" "));
  }

  function close(from) {
    for (const { stop, el } of shown.splice(from)) {
      stop();
      el.remove();
    }
  }

  function show(message) {
    const at = message.screen === 0 ? 0 : 1;
    if (shown[at]?.model.number === message.screen && shown[at].kind === message.kind)
      return shown[at].model.take(message);
    shown[at]?.stop();
    shown[at]?.el.remove();
    const [model, el] = [makeModel(message.screen, host), h("div")];
    const widget = at ? { ...ACTIVITIES, ...host.screens }[message.kind] : host.lobby;
    element[at ? "append" : "prepend"](el);
    if (at) element.scrollTop = 0;
    model.take(message);
    shown[at] = { model, el, kind: message.kind, stop: widget.render({ model, el }) };
  }

  // So that a reload comes back here, and Back leads to the place before.
  function follow(next) {
    if (next === address) return;
    const way = address === null ? "replaceState" : "pushState";
    address = next;
    try {
      history[way](null, "", location.pathname + next);
    } catch {
      // A learning platform's frame may have no address of its own.
    }
  }
  addEventListener("popstate", () => {
    address = null;
    element.querySelector("dialog[open]")?.close();
    host.send({ address: location.search + location.hash });
  });

  function receive(message) {
    if (message.keep) return storage.keep(message.keep, message.entry);
    if (message.download)
      return giveFile(message.download, [
        Uint8Array.from(atob(message.content), (letter) => letter.charCodeAt()),
      ]);
    if (message.said) return shown[1]?.model.tell("msg:custom", message.said, []);
    if (message.shown === null) close(1);
    show(message);
    if (message.screen !== 0) return;
    if (message.frame?.address !== undefined) follow(message.frame.address);
    if (!message.context) return;
    ({ labels, lang: document.documentElement.lang } = message.context);
    warn(null, false);
  }

  const storage = await openStorage(() => warn("storage-full"), host.send);
  return { element, storage, receive, warn, clear: () => close(0) };
}
