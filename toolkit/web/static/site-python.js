// Fetching the site's parts, and running Python on them in a worker.

// How the time to start is shared out, on a fair line.
const SHARES = { downloading: 0.6, starting: 0.8 };

// Each part is packed with gzip, since a plain file server sends files as they are.
export async function fetchPart(site, name, onBytes = () => {}) {
  const counter = new TransformStream({
    transform(piece, next) {
      onBytes(piece.length);
      next.enqueue(piece);
    },
  });
  const unpacker = new DecompressionStream("gzip");
  try {
    const response = await fetch(site.parts[name].address);
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    return await new Response(
      response.body.pipeThrough(counter).pipeThrough(unpacker),
    ).arrayBuffer();
  } catch (error) {
    throw Object.assign(new Error(error.message), { isDownload: true });
  }
}

// A request from the bar, a file, or a position that is handed on may need any game or library.
const mayNeedAll = ({ screen, request, files }) =>
  screen === 0 || files?.length > 0 || ["hand_on", "load"].includes(request?.action);

// `firstParts` gives those that the first screen needs, or null for all. It is asked as late as
// can be, since the visitor may be choosing meanwhile.
export async function startPython(site, firstParts, onProgress, onFailure) {
  // From a lone file, a browser starts a worker only if its address holds its code.
  const source = `data:text/javascript,${encodeURIComponent(site.worker)}`;
  const worker = new Worker(source, { type: "module" });
  const python = { send, caughtUp, loadTheRest, onMessage: null };
  const waiting = [];
  const [fetched, installed] = [{}, {}];
  let [bytes, allBytes, isStarted, hasBegun] = [0, 0, false, false];
  let queue = Promise.resolve();

  worker.onmessage = ({ data }) => {
    if (typeof data === "string") python.onMessage(JSON.parse(data));
    else if (data.error) waiting.shift().reject(new Error(data.error));
    else waiting.shift().resolve();
  };
  worker.onerror = ({ message }) => waiting.shift()?.reject(new Error(message ?? "no worker"));

  function order(task, content) {
    worker.postMessage({ task, content }, content instanceof ArrayBuffer ? [content] : []);
    return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  }

  function count(more) {
    if (isStarted) return;
    bytes += more;
    const [done, all] = [bytes, allBytes].map((size) => (size / 1e6).toFixed(1));
    if (bytes === allBytes) onProgress("starting", SHARES.downloading);
    else onProgress("downloading", (SHARES.downloading * bytes) / allBytes, `${done} / ${all} MB`);
  }

  function download(name) {
    if (!fetched[name]) allBytes += site.parts[name].size;
    return (fetched[name] ??= fetchPart(site, name, count));
  }

  // One that failed is tried again when it is next needed.
  function install(name) {
    return (installed[name] ??= download(name).then(
      (content) => order("install", content),
      (error) => {
        fetched[name] = installed[name] = null;
        throw error;
      },
    ));
  }

  function loadTheRest() {
    return Promise.all(site.later.map(install));
  }

  function send(message) {
    const isOpening = "address" in message;
    const needsAll = isOpening ? hasBegun : mayNeedAll(message);
    hasBegun ||= isOpening;
    queue = queue
      .then(async () => {
        if (needsAll) await loadTheRest();
        else if (isOpening) await Promise.all((firstParts() ?? site.later).map(install));
        order("receive", JSON.stringify(message)).catch(onFailure);
      })
      .catch(onFailure);
  }

  function caughtUp() {
    return queue.then(() => order("wait"));
  }

  const downloads = Promise.all(["python", "boardlab", ...(firstParts() ?? [])].map(download));
  await Promise.all([downloads, download("python").then((content) => order("start", content))]);
  isStarted = true;
  onProgress("opening", SHARES.starting);
  await install("boardlab");
  if (!firstParts()) loadTheRest().catch(() => {}); // it is told of once something needs it
  await order("prepare");
  return python;
}
