// The desk's files in IndexedDB. The app reads and writes a copy in memory, which is kept in step
// with the database and with every other tab.

/** @typedef {{ bytes: Uint8Array, version: number }} Stored */

const FILES = "files";
// Apart from the files, so that a tab can find what has changed without reading a year's work.
const VERSIONS = "versions";
const RETRY_MILLISECONDS = 2000;
const FULL = "this browser's storage is full. Save a backup from Class, and make some room";
const REFUSED = "this browser does not let Brickwork keep anything. Save a backup before you close it";

/** @type {Map<string, Stored>} */
const files = new Map();
/** The names that have changed here, and have not yet been sent to the database. @type {Set<string>} */
const unsent = new Set();
/** How many times each name has changed here. @type {Map<string, number>} */
const changes = new Map();
/** @type {IDBDatabase | undefined} */
let database;
/** @type {BroadcastChannel | undefined} */
let otherTabs;
/** @type {string | undefined} */
let trouble;
/** @type {Promise<unknown>} */
let lastWrite = Promise.resolve();
/** @type {() => void} */
let onTrouble = () => {};

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {() => Promise<IDBDatabase>} */
let connect = () => Promise.reject(new Error("no desk is open"));

/**
 * @param {string} name
 * @param {() => void} wake Called when `failure` changes.
 */
export async function open(name, wake) {
  onTrouble = wake;
  connect = async () => {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => [FILES, VERSIONS].forEach((store) => opening.result.createObjectStore(store));
    return answerTo(opening);
  };
  try {
    database = await connect();
    await catchUp();
  } catch {
    // A desk that could not be read must not be written over.
    connect = () => Promise.reject(new Error("the desk could not be read"));
    database = undefined;
    trouble = REFUSED;
    return;
  }
  const catchUpQuietly = () => catchUp().catch(() => {});
  otherTabs = new BroadcastChannel(name);
  otherTabs.onmessage = catchUpQuietly;
  document.addEventListener("visibilitychange", catchUpQuietly);
}

/** Takes in what other tabs have written. It leaves alone whatever this one has changed meanwhile. */
async function catchUp() {
  if (!database) return;
  const changesBefore = new Map(changes);
  const reading = database.transaction([FILES, VERSIONS]);
  const versions = reading.objectStore(VERSIONS);
  const [keys, numbers] = await Promise.all([answerTo(versions.getAllKeys()), answerTo(versions.getAll())]);
  const there = new Map(keys.map((key, place) => [String(key), Number(numbers[place])]));
  const stale = [...there].filter(([name, version]) => files.get(name)?.version !== version);
  const contents = await Promise.all(stale.map(([name]) => answerTo(reading.objectStore(FILES).get(name))));
  /** @param {string} name */
  const isUntouched = (name) => !unsent.has(name) && changes.get(name) === changesBefore.get(name);
  stale.forEach(([name, version], place) => {
    if (isUntouched(name)) files.set(name, { bytes: contents[place], version });
  });
  for (const name of files.keys()) {
    if (!there.has(name) && isUntouched(name)) files.delete(name);
  }
}

/** @param {string} name */
function noteChange(name) {
  changes.set(name, (changes.get(name) ?? 0) + 1);
  if (unsent.size === 0) queueMicrotask(send);
  unsent.add(name);
}

/** One save's files go in together, or none does. */
function send() {
  const names = [...unsent];
  unsent.clear();
  lastWrite = store(names).then(
    () => {
      otherTabs?.postMessage("changed");
      if (unsent.size === 0) report(undefined);
    },
    (error) => {
      if (unsent.size === 0) setTimeout(send, RETRY_MILLISECONDS);
      names.forEach((name) => unsent.add(name));
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      // Safari drops the connection of a tab that has slept, so the next try makes a new one.
      if (!isFull) database = undefined;
      report(isFull ? FULL : REFUSED);
    },
  );
}

/** @param {string[]} names */
async function store(names) {
  database ??= await connect();
  const writing = database.transaction([FILES, VERSIONS], "readwrite");
  for (const name of names) {
    const file = files.get(name);
    if (file) {
      writing.objectStore(FILES).put(file.bytes, name);
      writing.objectStore(VERSIONS).put(file.version, name);
    } else {
      writing.objectStore(FILES).delete(name);
      writing.objectStore(VERSIONS).delete(name);
    }
  }
  // Or it would wait for the page, which may be about to close.
  writing.commit();
  await new Promise((resolve, reject) => {
    writing.oncomplete = resolve;
    writing.onabort = () => reject(writing.error);
  });
}

/** @param {string | undefined} now */
function report(now) {
  if (trouble === now) return;
  trouble = now;
  onTrouble();
}

/**
 * The files that are directly in a folder.
 * @param {string} folder
 * @returns {string[]}
 */
export function namesIn(folder) {
  const start = folder === "" ? "" : `${folder}/`;
  return [...files.keys()].filter((name) => name.startsWith(start) && !name.includes("/", start.length));
}

/**
 * @param {string} name
 * @returns {number}
 */
export function versionOf(name) {
  return files.get(name)?.version ?? 0;
}

/**
 * @param {string} name
 * @returns {Uint8Array | undefined}
 */
export function read(name) {
  return files.get(name)?.bytes;
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function write(name, bytes) {
  files.set(name, { bytes, version: Math.random() });
  noteChange(name);
}

/** @param {string} name */
export function remove(name) {
  files.delete(name);
  noteChange(name);
}

/**
 * Why what has been written is not safe.
 * @returns {string | undefined}
 */
export function failure() {
  return trouble;
}

/**
 * Whether the browser promises not to clear the desk to make room.
 * @returns {Promise<boolean>}
 */
export async function askToKeep() {
  return (await navigator.storage?.persist()) ?? false;
}

/**
 * Once the last write has ended, well or badly.
 * @returns {Promise<unknown>}
 */
export function settled() {
  return lastWrite;
}
