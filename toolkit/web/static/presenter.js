// The presenter's page: its websocket, which comes back by itself, and what a live class adds.

import classPanel from "./class-panel.js";
import classTable from "./class-table.js";
import { menu } from "./controls.js";
import { button, h, redrawIfChanged, usersText } from "./dom.js";
import { makeDoor } from "./door.js";
import { lobbyWith } from "./lobby.js";
import results from "./results.js";
import { openRoom } from "./room.js";

const RETRY_MS = 1000;
const PATIENCE_MS = 8000;
const PING_MS = 20000;

// The teacher's bar leads to the class, and says what its devices show. A pupil's has their name.
function classBar({ context: { labels }, send }, bar) {
  const own = h("span", { class: "bl-class-bar" });
  const waiting = h("p", { class: "bl-waiting", role: "status" });
  bar.lastChild.before(own);

  function draw({ live, activity }) {
    bar.closest(".bl-classroom").classList.toggle("bl-pupil", Boolean(live?.pupil));
    waiting.textContent = live?.waiting ?? "";
    redrawIfChanged(own, [live, activity], () => [
      live?.pupil && usersText(live.pupil, "b"),
      live?.modes &&
        menu("mode", labels.mode, live.modes, live.mode, (mode) => send("mode", { mode })),
      live?.label &&
        button("class", live.label, () => send("show", { name: "class" }), {
          "aria-current": activity === "class" && "page",
        }),
    ]);
  }

  const onInk = (marks) => own.querySelector("select") && send("ink", { marks });
  return { element: waiting, draw, onInk };
}

let socket = null;
let mostBytes = 0; // in a message, once the presenter has let us in
let hasBeenIn = false;
let patience;

function send(message) {
  if (!mostBytes) return;
  const text = JSON.stringify(message);
  const isTooBig = text.length > mostBytes / 3 && new Blob([text]).size > mostBytes;
  room.warn(mostBytes > 1e7 ? "too-long" : "too-big-to-send", isTooBig);
  if (!isTooBig) socket.send(text);
}

function enter(welcome) {
  mostBytes = welcome.mostBytes;
  const lang = door.close(welcome.key);
  room.warn("presenter-lost", false);
  room.storage.messages().forEach(send);
  send({ address: location.search + location.hash, is_back: hasBeenIn });
  if (lang) send({ screen: 0, request: { action: "lang", lang } });
  hasBeenIn = true;
}

function hangUp() {
  if (socket) socket.onclose = socket.onmessage = null;
  socket?.close();
  [socket, mostBytes] = [null, 0];
  clearTimeout(patience);
}

function lose() {
  hangUp();
  room.warn("presenter-lost");
  room.element.inert = hasBeenIn;
  patience = setTimeout(connect, RETRY_MS * (1 + Math.random())); // not a whole class at once
}

function connect() {
  hangUp();
  const address = new URL(`line?${new URLSearchParams(door.knock())}`, location.href);
  socket = new WebSocket(address.href.replace(/^http/, "ws"));
  let isFresh = true; // nothing has been shown from this line yet
  patience = setTimeout(lose, PATIENCE_MS);
  socket.onclose = lose;
  socket.onmessage = ({ data }) => {
    clearTimeout(patience);
    const message = JSON.parse(data);
    if (message.welcome) return enter(message.welcome);
    if (isFresh && "screen" in message) room.clear();
    isFresh &&= !("screen" in message);
    room.element.inert = false;
    if (!message.refused) return Object.keys(message).length > 0 && room.receive(message);
    hangUp();
    room.clear();
    room.warn("presenter-lost", false);
    door.open(message);
  };
}

// A phone that has slept may hold a line that is dead, and not know it.
function ping() {
  if (!mostBytes || document.hidden) return;
  clearTimeout(patience);
  patience = setTimeout(lose, PATIENCE_MS);
  socket.send('{"ping":1}');
}

const room = await openRoom({
  lobby: lobbyWith(classBar),
  screens: {
    ClassPanel: classPanel,
    FollowScreen: classTable,
    MarksScreen: results,
    SeatScreen: classTable,
  },
  send,
  plotly: () => fetch("plotly.js").then((response) => response.arrayBuffer()),
});
const door = makeDoor(room.element, room.storage.lastPlace().lang, connect);
document.addEventListener("visibilitychange", ping);
setInterval(ping, PING_MS);
connect();
