// The coach or a bot, in a thread of its own so that its thinking never holds up a key.

import { loadEntry } from "./loader.js";

// A worker is named after its wasm file.
const jobs = loadEntry(self.name);

/** @param {MessageEvent<[question: number, job: string, bytes: Uint8Array, number: number]>} event */
async function answer({ data: [question, job, bytes, number] }) {
  /** @type {unknown} */
  let answer;
  try {
    answer = (await jobs)[job](bytes, number);
  } finally {
    // The page hears of a failure too, as no answer.
    postMessage([question, answer]);
  }
}

addEventListener("message", answer);
