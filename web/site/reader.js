// An unseen copy of the canvas's buttons and words, for a screen reader.

/**
 * @typedef {object} Part
 * @property {string} id
 * @property {string} name
 * @property {boolean} is_button
 * @property {boolean} is_text_box
 * @property {boolean} is_disabled
 * @property {boolean} is_live
 * @property {[number, number, number, number]} room
 */

/** @type {Map<string, HTMLElement>} */
let shown = new Map();
/** @type {HTMLElement | undefined} */
let holder;
/** @type {(id: string, isTextBox: boolean) => void} */
let onPress = () => {};
let lastParts = "";

/**
 * Shows the button that turns it on.
 * @param {HTMLElement} room
 * @param {HTMLButtonElement} button
 * @param {() => void} start
 * @param {typeof onPress} press
 */
export function offer(room, button, start, press) {
  holder = room;
  onPress = press;
  button.hidden = false;
  button.onclick = () => {
    button.remove();
    start();
  };
}

/** @param {string} parts Every part, in reading order, as JSON. */
export function describe(parts) {
  if (!holder || parts === lastParts) return;
  lastParts = parts;
  /** @type {Part[]} */
  const all = JSON.parse(parts);
  const next = new Map(all.map((part) => [part.id, updated(part)]));
  for (const [id, element] of shown) {
    if (next.get(id) !== element) element.remove();
  }
  // One that is in its place stays there, and keeps the reader's focus.
  let place = holder.firstElementChild;
  for (const element of next.values()) {
    if (element === place) place = place.nextElementSibling;
    else holder.insertBefore(element, place);
  }
  shown = next;
}

/**
 * @param {Part} part
 * @returns {HTMLElement}
 */
function updated({ id, name, is_button, is_text_box, is_disabled, is_live, room }) {
  const tag = is_button || is_text_box ? "button" : "p";
  const known = shown.get(id);
  const element = known?.localName === tag ? known : document.createElement(tag);
  if (element.textContent !== name) element.textContent = name;
  if (element instanceof HTMLButtonElement) {
    element.disabled = is_disabled;
    element.onclick = () => onPress(id, is_text_box);
  }
  element.ariaLive = is_live ? "polite" : null;
  element.ariaRoleDescription = is_text_box ? "text box" : null;
  const [left, top, width, height] = room.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
  return element;
}
