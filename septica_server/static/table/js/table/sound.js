// The table's sounds, made here from tones and noise, so there is nothing to download.

import { soundIsOn } from "../settings.js";

/** @type {AudioContext | null} */
let audio = null;

/** Sends `source` to the speaker with a sharp start and a quick fade.
 * @param {AudioNode} source @param {number} at @param {number} seconds @param {number} volume */
function fade(source, at, seconds, volume) {
  const level = new GainNode(source.context, { gain: 0 });
  level.gain.setValueAtTime(0, at);
  level.gain.linearRampToValueAtTime(volume, at + 0.006);
  level.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  source.connect(level).connect(source.context.destination);
}

/** @param {AudioContext} context @param {number[]} pitches In hertz, one after another. */
function notes(context, pitches, gap = 0.11) {
  pitches.forEach((frequency, index) => {
    const at = context.currentTime + index * gap;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    fade(tone, at, 0.4, 0.14);
    tone.start(at);
    tone.stop(at + 0.4);
  });
}

/** Card on cloth. @param {AudioContext} context @param {number} frequency @param {number} seconds */
function rustle(context, frequency, seconds, volume = 0.5) {
  const { sampleRate, currentTime } = context;
  const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(sampleRate * seconds) });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency });
  fade(noise.connect(filter), currentTime, seconds, volume);
  noise.start();
}

/** @satisfies {Record<string, (context: AudioContext) => void>} */
const SOUNDS = {
  card: (context) => rustle(context, 1800, 0.09),
  cut(context) {
    rustle(context, 3200, 0.12, 0.8);
    notes(context, [196]);
  },
  trick: (context) => rustle(context, 900, 0.35),
  turn: (context) => notes(context, [659, 880]),
  won: (context) => notes(context, [523, 659, 784, 1047]),
  lost: (context) => notes(context, [392, 330, 262], 0.17),
  over: (context) => notes(context, [440, 440], 0.17),
};

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  // Until the first tap a browser holds sounds back, and would then play them all at once.
  if (!soundIsOn() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  SOUNDS[name](audio);
}
