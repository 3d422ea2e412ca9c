// The site's service worker, which keeps it for when there is no network.
// The build puts BUILD, its own name, and FILES above this line.

const PREFIX = `boardlab ${registration.scope} `;
const PAGE = "index.html";
const PATIENCE_MS = 3000; // with a network that neither answers nor refuses

// A part is named after its content, so one from an earlier build is as good.
async function keepAll() {
  const cache = await caches.open(PREFIX + BUILD);
  for (const file of FILES) {
    const old = file.startsWith("parts/") && (await caches.match(file));
    const response = old || (await fetch(file, { cache: "no-cache" }));
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    // Some hosts redirect index.html, and a page that was redirected cannot be served again.
    await cache.put(file, new Response(response.body, { headers: response.headers }));
  }
}

async function dropOlderBuilds() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== PREFIX + BUILD) await caches.delete(name);
}

// The page comes from the network if it can, which is how a new build is picked up.
async function newestPage(request) {
  const kept = await caches.match(PAGE, { cacheName: PREFIX + BUILD });
  if (!kept) return fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetch(request, { cache: "no-cache" }).catch(() => {}), late]);
  return fresh && fresh.status < 400 ? fresh : kept;
}

addEventListener("install", (event) => event.waitUntil(keepAll().then(() => skipWaiting())));
addEventListener("activate", (event) =>
  event.waitUntil(dropOlderBuilds().then(() => clients.claim())),
);
addEventListener("fetch", (event) => {
  const { request } = event;
  const file = request.url.replace(/[?#].*/, "").replace(registration.scope, "");
  if (["", PAGE].includes(file)) event.respondWith(newestPage(request));
  else if (FILES.includes(file))
    event.respondWith(caches.match(file).then((kept) => kept ?? fetch(request)));
});
