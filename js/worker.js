// The coach, in a thread of its own so that its thinking never holds up a key.

import { loadEntry } from "./loader.js";

const jobs = loadEntry("extras");

/** @param {MessageEvent<[question: number, job: string, replay: Uint8Array, clock: number]>} event */
async function answer({ data: [question, job, replay, clock] }) {
  /** @type {unknown} */
  let answer;
  try {
    answer = (await jobs)[job](replay, clock);
  } finally {
    // The page hears of a failure too, as no answer.
    postMessage([question, answer]);
  }
}

addEventListener("message", answer);
