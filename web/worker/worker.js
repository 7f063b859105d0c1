// Keeps one whole build for use offline. A newer one waits until every tab of this one has closed,
// so an update never interrupts a puzzle.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// scripts/web fills these in.
const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");

const PAGE = worker.registration.scope;
// Other sites may share this origin and its caches.
const OURS = `brickwork ${PAGE} `;

/**
 * The page as a later visit needs it: with no cover, and no download of what is in the cache.
 * @param {string} html
 * @param {Headers} served
 * @returns {Response}
 */
function pageToKeep(html, served) {
  const headers = new Headers(served);
  headers.delete("Content-Encoding");
  headers.delete("Content-Length");
  const kept = html.replace(/<link rel="preload"[^>]*>/, "").replace('<main id="cover"', "$& hidden");
  return new Response(kept, { headers });
}

async function keepTheBuild() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  const html = await page.text();
  if (!page.ok || !html.includes(BUILD)) throw new Error("the page is of another build");
  const cache = await caches.open(OURS + BUILD);
  await cache.addAll(FILES);
  await cache.put(PAGE, pageToKeep(html, page.headers));
}

async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== OURS + BUILD);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  const kept = await caches.match(address, { cacheName: OURS + BUILD, ignoreVary: true });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepTheBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
