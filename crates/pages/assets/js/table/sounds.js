// The table's few sounds, made on the spot, and its vibration. One switch silences both.
import { recall, remember } from "../lib/memory.js";

/** @typedef {{hertz: number, at: number, seconds: number, wave: OscillatorType}} Note */

const VOLUME = 0.16;
/** A sound that the browser held back for longer than this is no longer news. */
const STALE_MS = 1000;
const BUZZ_MS = [70, 60, 70];
/** In step with the tiles' landing in board.css. */
const TILE_GAP_SECONDS = 0.06;

/** @type {AudioContext | undefined} */
let context;
let isOn = recall("sound", true);

/** @param {number[]} pitches @param {number} gap @returns {Note[]} */
const tune = (pitches, gap) =>
  pitches.map((hertz, index) => ({ hertz, at: index * gap, seconds: 0.45, wave: "sine" }));

export const CALL = tune([659, 880], 0.12);
export const WIN = tune([523, 659, 784, 1047, 784, 1047], 0.13);
export const END = tune([523, 392], 0.2);

/** Wood on wood, once for each tile. @param {number} count @returns {Note[]} */
export function knocks(count) {
  return Array.from({ length: count }, (_, index) => ({
    hertz: 300 + 18 * index,
    at: index * TILE_GAP_SECONDS,
    seconds: 0.07,
    wave: "triangle",
  }));
}

export const isSoundOn = () => isOn;

/** @param {boolean} isWanted */
export function switchSound(isWanted) {
  isOn = isWanted;
  remember("sound", isOn);
}

/** Browsers let sound begin only during a press, so each press calls this. */
export async function wakeSound() {
  if (!isOn || !globalThis.AudioContext) return null;
  context ??= new AudioContext();
  return context.resume().then(
    () => context,
    () => null,
  );
}

/** Plays `tunes` one after another. @param {Note[][]} tunes */
export async function sound(...tunes) {
  const asked = performance.now();
  const output = await wakeSound();
  if (!output || performance.now() - asked > STALE_MS) return;
  let start = output.currentTime;
  for (const notes of tunes) {
    for (const note of notes) strike(output, note, start + note.at);
    start += notes.length > 0 ? notes[notes.length - 1].at + 0.25 : 0;
  }
}

/** @param {AudioContext} output @param {Note} note @param {number} start */
function strike(output, { hertz, seconds, wave }, start) {
  const tone = new OscillatorNode(output, { type: wave, frequency: hertz });
  const loudness = new GainNode(output, { gain: 0 });
  loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
  loudness.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(loudness).connect(output.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

export function buzz() {
  if (isOn) navigator.vibrate?.(BUZZ_MS);
}
