// Gives the app every finger and pen as a raw touch. eframe follows only the first, and also reports
// it as a mouse, so a resting palm would block taps and a quick second tap would be lost.

// In the order that the app counts them.
const PHASES = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]);
// The app takes a tap as a press, a release and then its result.
const FRAMES_FOR_A_TAP = 3;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(id: number, phase: number, x: number, y: number) => void} touch
 */
export function forward(canvas, touch) {
  const first = { capture: true, passive: false };
  PHASES.forEach((name, phase) => {
    /** @param {PointerEvent} event */
    const take = (event) => {
      if (event.target !== canvas || !["touch", "pen"].includes(event.pointerType)) return;
      event.stopPropagation();
      touch(event.pointerId, phase, event.clientX, event.clientY);
    };
    addEventListener(name, take, first);
  });
  for (const name of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    /** @param {Event} event */
    const keep = (event) => {
      if (event.target !== canvas) return;
      event.stopPropagation();
      if (event.cancelable) event.preventDefault();
      if (name === "touchend") finishTheTap(canvas);
    };
    addEventListener(name, keep, first);
  }
}

/**
 * Safari raises its keyboard, and copies, only during the touch itself. eframe runs a frame at once
 * for a mouse button's release, and the app ignores one that had no press.
 * @param {HTMLCanvasElement} canvas
 */
function finishTheTap(canvas) {
  for (let frame = 0; frame < FRAMES_FOR_A_TAP; frame += 1) {
    canvas.dispatchEvent(new PointerEvent("pointerup", { bubbles: true, clientX: 1, clientY: 1 }));
  }
}
