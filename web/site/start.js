// Loads the app, opens the right desk, and says what is wrong if it cannot go on.

import init, { isForAPupil, press, start, startDescribing, touch, wake } from "./brickwork.js";
import * as desk from "./desk.js";
import { faults, site } from "./device.js";
import * as reader from "./reader.js";
import * as touches from "./touches.js";

const MODULE = new URL("brickwork_bg.wasm", import.meta.url);
// Painting the cover slows a start from the kept copy, so that has it only if it takes this long.
const UNCOVERED_MILLISECONDS = 2000;
/** egui smooths its own edges, and draws flat. @type {WebGLContextAttributes} */
const DRAWING = { antialias: false, depth: false };
// What this tab remembers through a reload.
const OPENED = "opened";
const FAULTED = "faulted";
// The app has its own uses for these, and a clicker sends F5.
const OWN_KEYS = /^F([1-7]|10)$/;
const OWN_SHORTCUTS = /^[bdeklopsu]$/;

const NEEDS_WEBGL =
  "Brickwork needs WebGL, which this browser lacks or has switched off. " +
  "Switch on hardware acceleration in its settings, or use a recent Chrome, Edge, Firefox or Safari.";
const NOT_LOADED =
  "Brickwork could not be loaded. Check the connection, and use a recent Chrome, Edge, Firefox or Safari.";
const FAULT = "Something went wrong inside Brickwork. Your work is saved.";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

const cover = element("cover", HTMLElement);
const loading = element("loading", HTMLProgressElement);
const canvas = element("board", HTMLCanvasElement);
// The worker keeps the page with its cover off.
const isKept = Boolean(cover.hidden);

/**
 * @param {string} message
 * @param {string} button
 * @param {unknown} detail
 */
function stop(message, button, detail) {
  element("message", HTMLElement).textContent = message;
  element("detail", HTMLElement).textContent = String(detail);
  const again = element("again", HTMLButtonElement);
  again.textContent = button;
  again.hidden = false;
  again.onclick = () => desk.settled().then(() => location.reload());
  loading.hidden = true;
  cover.hidden = false;
}

/**
 * Keeps a note for this tab, where the browser allows it, and returns the one before.
 * @param {string} key
 * @param {string} note
 * @returns {string | null}
 */
function swapNote(key, note) {
  try {
    const earlier = sessionStorage.getItem(key);
    sessionStorage.setItem(key, note);
    return earlier;
  } catch {
    return null;
  }
}

/**
 * Straight from the cache where it can be, which is quicker than asking the worker for it.
 * @returns {Promise<Response>}
 */
async function keptOrFetched() {
  const kept = isKept ? await caches.match(MODULE, { ignoreVary: true }) : undefined;
  if (!kept) return fetchShowingProgress();
  loading.value = loading.max;
  return kept;
}

/** @returns {Promise<Response>} */
async function fetchShowingProgress() {
  const response = await fetch(MODULE);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, onward) {
      loading.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/**
 * The app is given this same context, which is slow to make, so it is made while the app loads.
 * @returns {boolean} False with no WebGL.
 */
function prepareCanvas() {
  canvas.width = Math.round(innerWidth * devicePixelRatio);
  canvas.height = Math.round(innerHeight * devicePixelRatio);
  const context = canvas.getContext("webgl2", DRAWING);
  if (!context) return Boolean(canvas.getContext("webgl", DRAWING));
  // egui needs no extension of WebGL 2, yet its library would wait for some thirty to be switched on.
  context.getExtension = () => null;
  return true;
}

/** @returns {boolean} */
function isReload() {
  const [navigation] = performance.getEntriesByType("navigation");
  return navigation instanceof PerformanceNavigationTiming && navigation.type !== "navigate";
}

function listen() {
  faults.addEventListener("fault", (fault) => {
    swapNote(FAULTED, "yes");
    stop(FAULT, "Carry on", fault instanceof ErrorEvent ? fault.message : "");
  });
  // A tablet takes the canvas's memory back from a tab that is left in the background.
  canvas.addEventListener("webglcontextlost", () => stop("Your work is saved.", "Carry on", ""));
  // Another link was opened in this tab, perhaps by another child.
  addEventListener("hashchange", () => {
    swapNote(OPENED, "");
    desk.settled().then(() => location.reload());
  });
  /** @param {KeyboardEvent} event */
  const keepKey = (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && OWN_SHORTCUTS.test(event.key);
    if (cover.hidden && (isShortcut || OWN_KEYS.test(event.key))) event.preventDefault();
  };
  addEventListener("keydown", keepKey, { capture: true });
}

async function main() {
  const loaded = init({ module_or_path: keptOrFetched() });
  const covering = setTimeout(() => (cover.hidden = false), UNCOVERED_MILLISECONDS);
  listen();
  if (!prepareCanvas()) {
    loaded.catch(() => {});
    return stop(NEEDS_WEBGL, "Try again", "");
  }
  await loaded;
  const fragment = location.hash.slice(1);
  const isResumed = swapNote(OPENED, fragment) === fragment && isReload();
  // Other sites may share this origin, so each address has desks of its own.
  await desk.open(`brickwork ${isForAPupil(fragment) ? "links" : "teacher"} ${site()}`, wake);
  await start(canvas, fragment, isResumed, swapNote(FAULTED, "") === "yes");
  touches.forward(canvas, touch);
  clearTimeout(covering);
  cover.hidden = true;
  canvas.focus();
  reader.offer(element("reader", HTMLElement), element("describe", HTMLButtonElement), startDescribing, press);
  // Without a secure address there is no worker, and the site only needs its connection.
  navigator.serviceWorker?.register("worker.js").catch(() => {});
}

main().catch((error) => stop(NOT_LOADED, "Try again", error));
