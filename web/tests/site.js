// Serves target/web from a sub-folder on loopback, and drives it in Chromium as a finger would.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PHONE = { width: 390, height: 844 };
export const TABLET = { width: 1180, height: 820 };
const FOLDER = "/school/maths/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/** As GitHub Pages does, it gzips, and lets each file be kept for ten minutes. */
export async function serve() {
  /** @type {Map<string, Buffer>} */
  const packed = new Map();
  const state = {
    isDown: false,
    requests: /** @type {string[]} */ ([]),
    edit: (/** @type {string} */ text) => text,
    types: { ...TYPES },
  };
  const server = createServer((request, response) => {
    if (state.isDown) return void request.socket.destroy();
    const address = request.url ?? "";
    state.requests.push(address);
    const name = address.slice(FOLDER.length) || "index.html";
    const path = join(ROOT, "target/web", name.replace(/^next-/, ""));
    if (!address.startsWith(FOLDER) || !existsSync(path)) return void response.writeHead(404).end();
    const isEdited = ["index.html", "worker.js"].includes(name);
    if (isEdited) packed.set(path, gzipSync(state.edit(readFileSync(path, "utf8"))));
    if (!packed.has(path)) packed.set(path, gzipSync(readFileSync(path)));
    const headers = { "Content-Encoding": "gzip", "Cache-Control": "max-age=600" };
    const type = state.types[extname(path)] ?? "text/plain";
    response.writeHead(200, { ...headers, "Content-Type": type }).end(packed.get(path));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${port}${FOLDER}`, state, close };
}

/** @param {string[]} more */
export function launch(more = []) {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error("install chromium, or name one in CHROMIUM");
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...more];
  return chromium.launch({ executablePath, args });
}

/**
 * Runs the native program, which BRICKWORK names.
 * @param {string[]} words
 * @param {Record<string, string>} [env]
 */
export function native(words, env) {
  const program = process.env.BRICKWORK ?? join(ROOT, "target/debug/brickwork");
  return execFileSync(program, words, { encoding: "utf8", env: { ...process.env, ...env } });
}

/**
 * Waits for the app, and turns on the view that says where its buttons are.
 * @param {Page} page
 */
export async function started(page) {
  await page.locator("#describe:not([hidden])").dispatchEvent("click");
  await page.locator("#cover").waitFor({ state: "hidden" });
  await page.locator("#reader p, #reader button:not(#describe)").first().waitFor({ state: "attached" });
}

/** @param {Page} page */
function frames(page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame += 1) await new Promise(requestAnimationFrame);
  });
}

/**
 * @param {Page} page
 * @param {(string | RegExp)[]} names
 */
export async function tap(page, ...names) {
  for (const name of names) {
    const button = page.getByRole("button", { name, exact: true, disabled: false }).first();
    await button.waitFor({ state: "attached" });
    await frames(page);
    const room = await button.boundingBox();
    // One that has scrolled out of view is reached as a screen reader would.
    if (room && room.y + room.height <= (page.viewportSize()?.height ?? 0)) {
      await page.touchscreen.tap(room.x + room.width / 2, room.y + room.height / 2);
    } else {
      await button.dispatchEvent("click");
    }
    await frames(page);
  }
}

/**
 * @param {Page} page
 * @param {string | RegExp} words
 */
export function says(page, words) {
  return page.locator("#reader").getByText(words).first().waitFor({ state: "attached" });
}

/**
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 * @returns {Promise<string>} Where the file is.
 */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return download.path();
}

/**
 * Each blank brick of a wall, by its label, and its answer.
 * @param {string} code
 * @returns {[string, number][]}
 */
export function bricksOf(code) {
  /** @type {{ puzzle: { rows: (number | null)[][] }, solution: number[][] }} */
  const { puzzle, solution } = JSON.parse(native(["show", code, "--json"]));
  return solution.flatMap((answers, row) =>
    answers.flatMap((answer, brick) => {
      /** @type {[string, number]} */
      const blank = [`row ${row + 1}, brick ${brick + 1},`, answer];
      return puzzle.rows[row]?.[brick] === null ? [blank] : [];
    }),
  );
}

/**
 * @param {Page} page
 * @param {[string, number]} brick
 */
export function write(page, [label, number]) {
  return tap(page, new RegExp(`^${label}`), ...String(number), "OK");
}
