// How soon a linked puzzle can be tapped, and how long the page is held up by a class's PDF.

import { PHONE, TABLET, downloaded, launch, native, serve, started, tap } from "./site.js";

const RUNS = 9;
const BYTES_A_SECOND = 20e6 / 8;
const LATENCY_MILLISECONDS = 20;
const SLOWING = 4;
// Each page is a new window, for which Chromium loads pages of its own on the same cores.
const SETTLING_MILLISECONDS = 3000;

const code = native(["generate", "pyramid", "--seed", "1"]).trim();
const site = await serve();

/** Says when the page is first idle after drawing the puzzle, and notes its longest task. */
function watch() {
  const times = { longest: 0 };
  Object.assign(window, { times });
  const { prototype } = WebGL2RenderingContext;
  const { drawElements } = prototype;
  prototype.drawElements = function (/** @type {[number, number, number, number]} */ ...parts) {
    requestIdleCallback(() => console.info("ready", performance.now()));
    prototype.drawElements = drawElements;
    drawElements.apply(this, parts);
  };
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) times.longest = Math.max(times.longest, duration);
  }).observe({ type: "longtask" });
}

/**
 * @param {import("playwright-core").BrowserContext} context
 * @returns {Promise<number>}
 */
async function visit(context) {
  const page = await context.newPage();
  await page.waitForTimeout(SETTLING_MILLISECONDS);
  const tools = await context.newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWING });
  await tools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: LATENCY_MILLISECONDS,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  // Asking the page would run the driver's own scripts on its slowed thread, so the page tells.
  const [ready] = await Promise.all([
    page.waitForEvent("console", (message) => message.text().startsWith("ready")),
    page.goto(`${site.address}#${code}`, { waitUntil: "commit" }),
  ]);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 500 });
  await page.close();
  return Number(ready.text().split(" ")[1]);
}

/** @param {number[]} times */
function median(times) {
  return Math.round(times.toSorted((one, other) => one - other)[times.length >> 1] ?? 0);
}

const browser = await launch();
/** @type {[number[], number[]]} */
const [first, second] = [[], []];
for (let run = 0; run <= RUNS; run += 1) {
  const context = await browser.newContext({ viewport: PHONE, hasTouch: true });
  await context.addInitScript(watch);
  const visits = [await visit(context), await visit(context)];
  // The server gzips each file the first time that it is asked for.
  if (run > 0) [first, second].forEach((times, place) => times.push(visits[place] ?? 0));
  await context.close();
}
console.log(`first visit: ${median(first)} ms (${first.map(Math.round)})`);
console.log(`second visit: ${median(second)} ms (${second.map(Math.round)})`);

const context = await browser.newContext({ viewport: TABLET, hasTouch: true });
await context.addInitScript(watch);
const page = await context.newPage();
await page.goto(site.address);
await started(page);
await tap(page, "Year 4", "Print", "Numbered copies, and a seed", ...Array(3).fill("Numbered copies: 10 more"));
await page.evaluate(() => (Reflect.get(window, "times").longest = 0));
const start = performance.now();
await tap(page, /^Different puzzles/);
await downloaded(page, () => tap(page, "Print it"));
const longest = await page.evaluate(() => Reflect.get(window, "times").longest);
console.log(`30 different sheets: ${Math.round(performance.now() - start)} ms; longest task over 50 ms: ${longest} ms`);
await browser.close();
site.close();
