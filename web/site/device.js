// What the app asks of the device: time, files, the clipboard, sharing and its fonts.

// A download may wait for the user to say where it goes.
const DOWNLOAD_MILLISECONDS = 10 * 60 * 1000;

/** Has a "fault" event when the app panics, after which it cannot go on. */
export const faults = new EventTarget();

/** @param {string} message */
export function reportFault(message) {
  faults.dispatchEvent(new ErrorEvent("fault", { message }));
}

/**
 * Lets the page draw and take input. A timer would be held back in a hidden tab.
 * @returns {Promise<unknown>}
 */
export function breathe() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function rest(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** @returns {number} */
export function now() {
  return performance.now();
}

/**
 * The folder that the page is in.
 * @returns {string}
 */
export function site() {
  return new URL(".", location.href).href;
}

/**
 * @param {string} accepted
 * @returns {Promise<File | undefined>}
 */
export function chooseFile(accepted) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  // An iPad greys out every file if it does not know one of the extensions.
  if (!accepted.includes(".ron")) input.accept = accepted;
  return new Promise((resolve) => {
    input.onchange = () => resolve(input.files?.[0]);
    input.oncancel = () => resolve(undefined);
    input.click();
  });
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const type = name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/** @returns {boolean} */
export function canShare() {
  return "share" in navigator;
}

/** @param {string} url */
export function share(url) {
  // It rejects when the menu is closed, and Copy is still there.
  navigator.share({ url }).catch(() => {});
}

/** @returns {Promise<string>} */
export async function clipboardText() {
  return navigator.clipboard.readText();
}

export async function toggleFullScreen() {
  // An iPhone has none.
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  await change.catch(() => {});
}

/**
 * How much of each pixel the words cover, row by row.
 * @param {string} text
 * @param {string} font
 * @param {Float32Array} start The left end of the baseline.
 * @param {Uint32Array} size
 * @returns {Uint8Array}
 */
export function drawWords(text, font, [left = 0, baseline = 0], [width = 0, height = 0]) {
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!pen) return new Uint8Array();
  pen.font = font;
  pen.textAlign = "left";
  pen.fillText(text, left, baseline, width - left);
  const { data } = pen.getImageData(0, 0, width, height);
  return Uint8Array.from({ length: width * height }, (_, pixel) => data[4 * pixel + 3] ?? 0);
}
