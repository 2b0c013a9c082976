// "Mortar", the game's tune, and the four voices that play it.
//
// It is timed by the sound device alone, so it sets no timer and stands still while the device does.

/** Seconds for each eighth of a bar. */
const EIGHTH = 0.26;

// A bar is a chord and eight eighths of melody, in which "-" holds a note and "." is a rest.
const VAMP = [
  "Dm | .  .  .  .  .  .  .  .",
  "F  | .  .  .  .  .  .  .  .",
  "C  | .  .  .  .  .  .  .  .",
  "G  | .  .  .  .  .  .  .  .",
];
const THEME = [
  "Dm | D5 -  .  A4 .  E5 F5 -",
  "F  | C5 -  .  A4 G4 A4 -  .",
  "C  | E5 -  .  G4 .  D5 E5 -",
  "G  | B4 -  -  D5 B4 G4 -  .",
  "Dm | D5 -  .  A4 .  E5 F5 -",
  "F  | A5 -  .  F5 G5 C5 -  .",
];
const QUESTION = [
  "C  | E5 G5 .  D5 -  C5 .  E5",
  "Am | A4 -  -  -  .  .  .  .",
];
const ANSWER = [
  "G  | B4 D5 .  G5 -  E5 .  C5",
  "Dm | D5 -  -  -  .  .  .  .",
];
const BRIDGE = [
  "Bb | F5  -  -  D5 -   -  Bb4 C5",
  "C  | G5  -  -  E5 -   -  .   D5",
  "Am | E5  -  C5 -  .   A4 C5  G5",
  "Dm | F5  -  -  -  .   E5 D5  .",
  "Gm | Bb4 -  -  G5 -   -  F5  D5",
  "Bb | F5  -  -  A5 -   -  .   F5",
  "C  | G5  -  E5 -  .   C5 D5  G5",
  "A  | E5  -  -  -  Db5 -  .   .",
];
const BARS = [VAMP, THEME, QUESTION, THEME, ANSWER, BRIDGE, THEME, ANSWER].flat();

const NAMES = ["C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"];

/**
 * The MIDI number of a note such as `Bb4`.
 * @param {string} note
 */
const keyOf = (note) => NAMES.indexOf(note.slice(0, -1)) + 12 * (Number(note.slice(-1)) + 1);

/** @typedef {(key: number, start: number, eighths: number, fall?: number) => void} Voice */

/**
 * An oscillator that runs all the time, and is heard only while it has a note. A note can fall by some semitones.
 * @param {AudioNode} output
 * @param {OscillatorType} type
 * @param {number} loudness
 * @returns {Voice}
 */
function voice(output, type, loudness) {
  const oscillator = new OscillatorNode(output.context, { type, frequency: 440 });
  const envelope = new GainNode(output.context, { gain: 0 });
  oscillator.connect(envelope).connect(output);
  oscillator.start();
  return (key, start, eighths, fall = 0) => {
    const cents = (key - keyOf("A4")) * 100;
    oscillator.detune.setValueAtTime(cents, start).setTargetAtTime(cents - fall * 100, start, 0.03);
    envelope.gain
      .setTargetAtTime(loudness, start, 0.004)
      .setTargetAtTime(loudness / 2, start + 0.03, 0.12)
      .setTargetAtTime(0, start + (eighths - 0.3) * EIGHTH, 0.02);
  };
}

/**
 * Plays the tune into `output`, round and round.
 * @param {AudioNode} output
 */
export function play(output) {
  const { context } = output;
  const mellow = new BiquadFilterNode(context, { frequency: 1800 });
  mellow.connect(output);
  const [lead, harp] = [voice(mellow, "square", 0.07), voice(output, "sine", 0.07)];
  const [bass, drum] = [voice(output, "triangle", 0.2), voice(output, "sine", 0.22)];

  /**
   * @param {string} bar
   * @param {number} start
   */
  const write = (bar, start) => {
    const [chord, , ...melody] = bar.split(/ +/);
    const [root, third] = [keyOf(`${chord.replace("m", "")}2`), chord.endsWith("m") ? 3 : 4];
    melody.forEach((note, eighth) => {
      const at = start + eighth * EIGHTH;
      const length = [...melody, "."].slice(eighth + 1).findIndex((next) => next !== "-") + 1;
      if (note.length > 1) lead(keyOf(note), at, length);
      harp(root + 12 + [12, 7, third + 12, 7][eighth % 4], at, 0.8);
      if (eighth % 3 === 0) bass(root + [0, 7, 12][eighth / 3], at, 2);
      if (eighth % 4 === 0) drum(keyOf("D3"), at, 0.6, 19);
    });
  };

  /**
   * Writes a bar, and the next one as this one begins.
   * @param {number} index
   * @param {number} due
   */
  const playFrom = (index, due) => {
    const start = Math.max(due, context.currentTime + 0.05);
    write(BARS[index], start);
    const silence = new ConstantSourceNode(context, { offset: 0 });
    silence.onended = () => playFrom((index + 1) % BARS.length, start + 8 * EIGHTH);
    silence.connect(output);
    silence.start();
    silence.stop(start);
  };
  playFrom(0, 0);
}
