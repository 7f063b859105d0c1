// Reading aloud in a voice that is on the device. Any other would send the words to a server.

const VOICES_MILLISECONDS = 1000;
const NO_VOICE = "this device has no English voice of its own; add one in its speech settings";

/** @type {SpeechSynthesisUtterance | undefined} */
let current;

/** @returns {Promise<SpeechSynthesisVoice[]>} */
async function voices() {
  if (!("speechSynthesis" in window)) return [];
  // Some browsers list them only a moment after they are first asked.
  if (speechSynthesis.getVoices().length === 0) {
    await new Promise((resolve) => {
      speechSynthesis.onvoiceschanged = resolve;
      setTimeout(resolve, VOICES_MILLISECONDS);
    });
  }
  return speechSynthesis.getVoices();
}

/**
 * Starts reading.
 * @param {string} words
 * @returns {Promise<SpeechSynthesisUtterance>}
 */
export async function speak(words) {
  const english = (await voices()).filter((voice) => voice.localService && /^en\b/i.test(voice.lang.replace("_", "-")));
  const voice = english.find((voice) => /gb$/i.test(voice.lang)) ?? english[0];
  if (!voice) throw new Error(NO_VOICE);
  const reading = new SpeechSynthesisUtterance(words);
  reading.voice = voice;
  reading.lang = voice.lang;
  reading.rate = 0.9;
  reading.onend = reading.onerror = () => {
    if (current === reading) current = undefined;
  };
  current = reading;
  speechSynthesis.cancel();
  speechSynthesis.speak(reading);
  return reading;
}

/**
 * @param {SpeechSynthesisUtterance} reading
 * @returns {boolean}
 */
export function isSpeaking(reading) {
  return current === reading;
}

/** @param {SpeechSynthesisUtterance} reading */
export function hush(reading) {
  if (current === reading) speechSynthesis.cancel();
}
