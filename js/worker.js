// The coach, in a thread of its own so that its thinking never holds up a key.

/** @type {Promise<Record<string, (replay: Uint8Array, clock: number) => string | undefined>>} */
const jobs = import(new URL("extras.js", import.meta.url).href).then(async (entry) => {
  await entry.default();
  return entry;
});

/** @param {MessageEvent<[question: number, job: string, replay: Uint8Array, clock: number]>} event */
async function answer({ data: [question, job, replay, clock] }) {
  /** @type {string | undefined} */
  let answer;
  try {
    answer = (await jobs)[job](replay, clock);
  } finally {
    // The page hears of a failure too, as no answer.
    postMessage([question, answer]);
  }
}

addEventListener("message", answer);
