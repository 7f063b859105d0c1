// The built site in a real browser. It needs `scripts/web`, the native program, poppler and zbar.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { PHONE, ROOT, TABLET, bricksOf, downloaded, launch, native, says, serve, started, tap, write } from "./site.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("node:test").TestContext} Test */

const CODE = native(["generate", "pyramid", "--year", "3", "--set", "rows=3", "--set", "largest=20", "--seed", "1"]).trim();
const BRICKS = bricksOf(CODE);
const FIRST = /** @type {[string, number]} */ (BRICKS[0]);
const BUILD = readdirSync(join(ROOT, "target/web")).find((name) => name.startsWith("build-")) ?? "";
const scratch = mkdtempSync(join(tmpdir(), "brickwork-"));
const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/**
 * A new device, and a server for it. The test fails if the page asks anything of another site.
 * @param {Test} test
 * @param {{ width: number, height: number }} viewport
 * @param {Awaited<ReturnType<typeof serve>>} [shared]
 */
async function device(test, viewport, shared) {
  const site = shared ?? (await serve());
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ viewport, hasTouch: true, permissions });
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
  /** @type {string[]} */
  const strays = [];
  context.on("request", (request) => {
    if (!request.url().replace("blob:", "").startsWith(new URL(site.address).origin)) strays.push(request.url());
  });
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) strays.push(message.text());
  });
  test.after(async () => {
    await context.close();
    site.close();
    assert.deepEqual(strays, []);
  });
  const open = async (fragment = "") => {
    const page = await context.newPage();
    await page.goto(site.address + fragment);
    await started(page);
    return page;
  };
  return { site, context, open };
}

/** @param {Page} page */
async function reload(page) {
  await page.reload();
  await started(page);
}

/** @param {Page} page */
async function handIn(page) {
  await tap(page, "Hand in", "Copy the link");
  return page.evaluate(() => navigator.clipboard.readText());
}

/**
 * @param {Page} page
 * @param {string} button
 * @param {string} name
 * @param {Buffer} buffer
 */
async function choose(page, button, name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, button)]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

/**
 * @param {Page} page
 * @param {string} names
 */
async function addClass(page, names) {
  await tap(page, "Class", "New class", "Or paste or type names, one a line");
  assert.match(await page.evaluate(() => document.activeElement?.localName ?? ""), /input|textarea/);
  await page.evaluate((names) => navigator.clipboard.writeText(names), names);
  await page.keyboard.press("Control+V");
  await tap(page, "Use these names");
}

test("it is at most 4 MB gzipped", () => {
  const folder = join(ROOT, "target/web", BUILD);
  const sizes = readdirSync(folder).map((name) => gzipSync(readFileSync(join(folder, name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total <= 3_980_000, `${total} bytes, without the page and its icon`);
});

for (const viewport of [PHONE, TABLET]) {
  test(`at ${viewport.width} × ${viewport.height} a link is solved through a reload and offline`, async (test) => {
    const { site, context, open } = await device(test, viewport);
    const page = await open(`#${CODE}`);
    assert.doesNotMatch((await page.locator("#reader").textContent()) ?? "", /Answers|Year|Standard|Class/);
    await write(page, FIRST);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.state.isDown = true;
    await context.setOffline(true);
    await reload(page);
    await says(page, `${FIRST[0]} ${FIRST[1]}`);
    for (const brick of BRICKS.slice(1)) await write(page, brick);
    await tap(page, "Next puzzle");
    await says(page, "won 3 stars");
    assert.match(await handIn(page), new RegExp(`^${site.address}#in=[\\w-]{20,200}$`));
    const desks = await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
    assert.deepEqual(desks, [`brickwork links ${site.address}`]);
    assert.ok(site.state.requests.every((address) => !address.includes(CODE)));

    await page.close();
    const next = await open(`#${CODE}`);
    await tap(next, "No, start clean");
    await tap(next, "Rub it out");
    await says(next, `${FIRST[0]} empty`);
  });

  test(`at ${viewport.width} × ${viewport.height} a PDF is downloaded`, async (test) => {
    const page = await (await device(test, viewport)).open();
    await tap(page, "Year 3", "Print");
    const pdf = await downloaded(page, () => tap(page, "Print it"));
    assert.match(execFileSync("pdftotext", [pdf, "-"], { encoding: "utf8" }), /Number Pyramid[^]*Answers/);
  });
}

test("a first visit shows its progress, and a second has no cover and asks for no module", async (test) => {
  const { site, context } = await device(test, PHONE);
  // As on a school's older server.
  site.state.types[".wasm"] = "application/octet-stream";
  const page = await context.newPage();
  /** @type {string[]} */
  const modules = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && modules.push(request.url()));
  const tools = await context.newCDPSession(page);
  const slowly = { offline: false, latency: 0, downloadThroughput: 1e6, uploadThroughput: 1e6 };
  await tools.send("Network.emulateNetworkConditions", slowly);
  await page.goto(`${site.address}#${CODE}`, { waitUntil: "commit" });
  await page.waitForFunction(() => {
    const bar = document.querySelector("progress");
    return bar?.checkVisibility() && bar.position > 0 && bar.position < 1;
  });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.equal(modules.length, 1);

  assert.match((await (await page.reload())?.text()) ?? "", /<main id="cover" hidden>/);
  await started(page);
  await says(page, `${FIRST[0]} empty`);
  assert.equal(modules.length, 1);
});

test("a kept page whose module has gone says so offline, and fetches it online", async (test) => {
  const { site, context, open } = await device(test, PHONE);
  const page = await open(`#${CODE}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate(async (module) => {
    for (const name of await caches.keys()) await (await caches.open(name)).delete(module);
  }, `${BUILD}/brickwork_bg.wasm`);
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  site.state.isDown = true;
  await page.reload();
  await page.getByText("Brickwork could not be loaded").waitFor();
  site.state.isDown = false;
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Try again" }).click()]);
  await started(page);
  await says(page, `${FIRST[0]} empty`);
});

test("a typed-in puzzle that is slow to count does not hold the page", async (test) => {
  const page = await (await device(test, TABLET)).open();
  await tap(page, "Year 6", "Choose", "Type in your own", "Binary Puzzle", "14 × 14", /^row 1, column 1,/);
  for (const cell of "0.1.0.1..1....") {
    if (cell !== ".") await page.keyboard.press(cell);
    await page.keyboard.press("ArrowRight");
  }
  await tap(page, /^row 2, column 1,/);
  for (const cell of "00.1...1.....1") {
    if (cell !== ".") await page.keyboard.press(cell);
    await page.keyboard.press("ArrowRight");
  }
  await says(page, "Counting its solutions");
  await tap(page, /^row 2, column 3,/, "0");
  await says(page, "No solution");
});

test("a printed sheet's QR code leads to the tablet, and its hand-in back to the child", async (test) => {
  const desk = await device(test, TABLET);
  const teacher = await desk.open();
  await tap(teacher, "Year 3");
  await addClass(teacher, "Amy Jones\n李明");
  await tap(teacher, "It is my own: keep them");
  await says(teacher, "has not promised to keep");
  await tap(teacher, "Dismiss", "Print for this class");
  const pdf = await downloaded(teacher, () => tap(teacher, "Print it"));
  await says(teacher, "name line is blank");
  execFileSync("pdftoppm", ["-r", "150", "-png", "-singlefile", pdf, join(scratch, "page")]);
  const reading = ["--quiet", "--raw", "-Sdisable", "-Sqrcode.enable", join(scratch, "page.png")];
  const link = new URL(execFileSync("zbarimg", reading, { encoding: "utf8", stdio: "pipe" }).trim());
  assert.match(link.hash, /^#[0-9A-Z,]+&s=[0-9A-F]{15}$/);

  const child = await (await device(test, PHONE, desk.site)).open(link.hash);
  const codes = link.hash.slice(1).split("&")[0]?.split(",") ?? [];
  await write(child, /** @type {[string, number]} */ (bricksOf(codes[0] ?? "")[0]));
  for (let puzzle = 1; puzzle <= codes.length; puzzle += 1) {
    await says(child, `Puzzle ${puzzle} of`);
    await tap(child, "Skip this one");
  }
  const handedIn = await handIn(child);

  await teacher.bringToFront();
  await teacher.evaluate((text) => navigator.clipboard.writeText(text), handedIn);
  await tap(teacher, "Class", "Mark", "Take in work from tablets", "Paste");
  await says(teacher, "Taken in: 1");
  await says(teacher, "Amy Jones");
  await teacher.close();
  await says(await desk.open(new URL(handedIn).hash), "nothing new");
});

test("two tabs lose nothing of each other's, and a backup moves to another browser", async (test) => {
  const { open } = await device(test, TABLET);
  const one = await open();
  await tap(one, "Year 3");
  const other = await open();
  await addClass(other, "Ben Lee");
  await tap(other, "It is my own: keep them");
  await other.close();
  await one.bringToFront();
  await addClass(one, "Amy Jones\nMia Khan");
  await says(one, "Amy Jones");
  await reload(one);
  await tap(one, "Dismiss", "Class", "Backup");
  const backup = await downloaded(one, () => tap(one, "Save a backup"));

  const elsewhere = await (await device(test, TABLET)).open();
  await tap(elsewhere, "Year 3", "Class", "Backup");
  await choose(elsewhere, "Open a backup…", "backup.ron", readFileSync(backup));
  await says(elsewhere, "2 classes, 3 pupils");
});

test("a pack passes from the native program to the browser, by a drop, and back", async (test) => {
  const [pack, out] = [join(scratch, "pack.ron"), join(scratch, "pack.pdf")];
  const printed = native(["sheet", "towers,chart", "--count", "2", "--out", out, "--save", pack, "--json"]);
  const page = await (await device(test, TABLET)).open();
  await tap(page, "Year 3");
  const drop = (/** @type {string} */ text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "pack.ron"));
    document.querySelector("canvas")?.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  };
  await page.evaluate(drop, readFileSync(pack, "utf8"));
  await says(page, "Page 1 of");
  await tap(page, "Choose", "Save and open");
  const saved = await downloaded(page, () => tap(page, "Save the pack"));
  assert.equal(native(["sheet", "--from", saved, "--out", out, "--json"]), printed);
});

test("a resting hand blocks no tap, and a quick second tap counts", async (test) => {
  const { context, open } = await device(test, TABLET);
  const page = await open(`#${CODE}`);
  await tap(page, new RegExp(`^${FIRST[0]}`));
  const key = await page.getByRole("button", { name: "1", exact: true }).boundingBox();
  const hand = { id: 0, x: 30, y: 300 };
  const finger = { id: 1, x: (key?.x ?? 0) + 20, y: (key?.y ?? 0) + 20 };
  const tools = await context.newCDPSession(page);
  await tools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [hand] });
  for (let taps = 0; taps < 2; taps += 1) {
    await tools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [hand, finger] });
    await tools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [finger] });
  }
  await tools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  await tap(page, "OK");
  await says(page, `${FIRST[0]} 11`);
});

test("a panic loses nothing", async (test) => {
  const page = await (await device(test, PHONE)).open(`#${CODE}`);
  await write(page, FIRST);
  await tap(page, new RegExp(`^${BRICKS[1]?.[0]}`));
  // The clock's library panics at a date that cannot be.
  await page.evaluate(() => void (Date.now = Date.prototype.getTime = () => 1e18));
  await page.keyboard.type("1");
  await page.getByText("Something went wrong inside Brickwork").waitFor();
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Carry on" }).click()]);
  await started(page);
  await says(page, `${FIRST[0]} ${FIRST[1]}`);
});

test("full storage is said, and the work is kept once there is room", async (test) => {
  const { site, context, open } = await device(test, PHONE);
  const page = await open(`#${CODE}`);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (/** @type {[unknown, IDBValidKey]} */ ...parts) {
      if (sessionStorage.isFull) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, parts);
    };
    sessionStorage.isFull = "yes";
  });
  await write(page, FIRST);
  await says(page, "storage is full");
  await page.evaluate(() => sessionStorage.removeItem("isFull"));
  await page.getByText("storage is full").waitFor({ state: "detached" });
  await reload(page);
  await says(page, `${FIRST[0]} ${FIRST[1]}`);
  assert.equal(context.pages()[0]?.url(), `${site.address}#${CODE}`);
});

test("an update waits until the puzzle's tab has closed", async (test) => {
  const { site, open } = await device(test, PHONE);
  const page = await open(`#${CODE}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.state.edit = (text) => text.replaceAll(BUILD, `next-${BUILD}`);
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await write(page, FIRST);
  await says(page, `${FIRST[0]} ${FIRST[1]}`);
  await page.goto("about:blank");
  let script = "";
  for (let tries = 0; tries < 20 && !script.startsWith("next-"); tries += 1) {
    const later = await open(`#${CODE}`);
    script = (await later.locator("script").getAttribute("src")) ?? "";
    await later.close();
  }
  assert.match(script, /^next-/);
});

test("only a voice that is on the device is used", async (test) => {
  const { context, open } = await device(test, TABLET);
  await context.addInitScript(() => {
    const voices = [
      { name: "far", lang: "en-GB", localService: false },
      { name: "near", lang: "en-US", localService: true },
    ];
    Object.assign(window, { SpeechSynthesisUtterance: class {} });
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      speak: (/** @type {SpeechSynthesisUtterance} */ reading) => (document.title = reading.voice?.name ?? ""),
    });
  });
  const page = await open(`#${CODE}`);
  await tap(page, /aloud/);
  await page.waitForFunction(() => document.title === "near");
});

test("every golden code opens, and a damaged link says so", async (test) => {
  const page = await (await device(test, PHONE)).open(`#${CODE.slice(0, 9)}`);
  await says(page, "This link is damaged");
  const files = readdirSync(join(ROOT, "tests")).filter((name) => name.startsWith("golden-codes"));
  const lines = files.flatMap((name) => readFileSync(join(ROOT, "tests", name), "utf8").trim().split("\n"));
  const codes = lines.map((line) => line.split(" | ")[1]?.replaceAll("-", "") ?? "");
  assert.ok(codes.length > 6000);
  const opened = await page.evaluate(
    async ({ script, codes }) => {
      const { codesIn } = await import(script);
      return codes.map((code) => codesIn(code));
    },
    { script: new URL(`${BUILD}/brickwork.js`, page.url()).href, codes },
  );
  assert.deepEqual(opened, codes);
});

test("with no WebGL it says what is needed", async (test) => {
  const [plain, site] = await Promise.all([launch(["--disable-webgl", "--disable-webgl2"]), serve()]);
  test.after(() => plain.close().then(site.close));
  const page = await plain.newPage();
  await page.goto(site.address);
  await page.getByText("Brickwork needs WebGL").waitFor();
});
