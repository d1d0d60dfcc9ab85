/** Quiet sounds, synthesised so that there is nothing to download. */

import { recall } from "../storage.js";

/** The hirajōshi tuning of a koto, in hertz. */
const KOTO = [294, 330, 349, 440, 466, 587, 659, 698, 880, 932, 1175];

/** @type {AudioContext | undefined} */
let context;

/** @type {Record<string, (audio: AudioContext) => void>} */
const SOUNDS = {
  slide: (audio) => rustle(audio, 3200, 0.05, 0.05),
  snap(audio) {
    rustle(audio, 1900, 0.045, 0.3);
    tone(audio, 210, 0, 0.07, 0.14, 0.6);
  },
  capture: (audio) => rustle(audio, 4200, 0.16, 0.05),
  turn: (audio) => pluck(audio, [5, 8], 0.11),
  emote: (audio) => pluck(audio, [8], 0),
  tick: (audio) => tone(audio, 1250, 0, 0.04, 0.06),
  yaku: (audio) => pluck(audio, [3, 4, 5, 6, 8], 0.075),
  koikoi(audio) {
    for (const at of [0, 0.2]) tone(audio, 130, at, 0.4, 0.4, 0.4);
  },
  win: (audio) => pluck(audio, [0, 2, 3, 5, 6, 7, 8, 10], 0.085),
  lose: (audio) => pluck(audio, [4, 3, 2, 0], 0.19),
};

/** @param {"slide" | "snap" | "capture" | "turn" | "emote" | "tick" | "yaku" | "koikoi" | "win" | "lose"} name */
export function sound(name) {
  if (context?.state === "running" && recall("sound")) SOUNDS[name](context);
}

/** Browsers start audio only from a touch or a key. */
function unlock() {
  if (!recall("sound")) return;
  context ??= new AudioContext();
  context.resume().catch(() => {});
}
addEventListener("click", unlock);
addEventListener("keydown", unlock);
if (navigator.userActivation?.hasBeenActive) unlock();

/** @param {AudioContext} audio @param {number} start @param {number} length @param {number} volume */
function fading(audio, start, length, volume) {
  const gain = audio.createGain();
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.0005, start + length);
  gain.connect(audio.destination);
  return gain;
}

/**
 * @param {AudioContext} audio @param {number} pitch @param {number} delay @param {number} length
 * @param {number} volume @param {number} bend the last pitch, as a share of the first
 */
function tone(audio, pitch, delay, length, volume, bend = 1) {
  const start = audio.currentTime + delay;
  const wave = new OscillatorNode(audio, { type: "triangle" });
  wave.frequency.setValueAtTime(pitch, start);
  wave.frequency.exponentialRampToValueAtTime(pitch * bend, start + length);
  wave.connect(fading(audio, start, length, volume));
  wave.start(start);
  wave.stop(start + length);
}

/** @param {AudioContext} audio @param {number[]} notes @param {number} gap */
function pluck(audio, notes, gap) {
  notes.forEach((note, index) => {
    tone(audio, KOTO[note], index * gap, 1, 0.07);
    tone(audio, KOTO[note] * 2.005, index * gap, 0.3, 0.03);
  });
}

/** @param {AudioContext} audio @param {number} frequency @param {number} length @param {number} volume */
function rustle(audio, frequency, length, volume) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * length), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  const source = new AudioBufferSourceNode(audio, { buffer });
  source
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency }))
    .connect(fading(audio, audio.currentTime, length, volume));
  source.start();
}
