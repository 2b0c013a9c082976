// The coach, a bot or the solver, in a thread of its own so that its thinking never holds up a key.

import { loadEntry } from "./loader.js";

// A worker is named after its wasm file.
const jobs = loadEntry(self.name);

/** @param {MessageEvent<[question: number, job: string, bytes: Uint8Array, number: number]>} event */
async function answer({ data: [question, job, bytes, number] }) {
  /** @param {unknown} news */
  const tell = (news) => postMessage([question, news]);
  /** @type {unknown} */
  let answer;
  try {
    // A long job tells of its progress.
    answer = (await jobs)[job](bytes, number, { tell });
  } finally {
    // The page hears of a failure too, as no answer.
    tell(answer);
  }
}

addEventListener("message", answer);
