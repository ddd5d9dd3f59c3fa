// The service worker. It keeps one whole release, and changes to the next only when that has come whole.

importScripts("release.js", "disc.js");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `shakki ${worker.registration.scope} `;
const CACHE = `${PREFIX}${RELEASE.version} ${DISC.version}`;
/** These are named by what they hold, so the copy that the page has just loaded will do. */
const LASTING = [RELEASE.program, ...DISC.files];

async function keepAll() {
  const fresh = ["./", ...RELEASE.files].map((file) => new Request(file, { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll([...fresh, ...LASTING]);
  await worker.skipWaiting();
}

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/\/index\.html(?=[?#]|$)/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
