// The keys of a game that is worked out from its seed alone, as docs/replays.md describes the bricks.

import { bestPlace } from "./bot.ts";

/** As a record's tag counts them. */
const [LEFT, RIGHT, HARD_DROP, CLOCKWISE, ANTICLOCKWISE] = [0, 1, 3, 4, 5];
/** The actions for none to three clockwise turns, and the leftmost column of a new brick after them. */
const TURNS = [[], [CLOCKWISE], [CLOCKWISE, CLOCKWISE], [ANTICLOCKWISE]];
const COLUMNS: Record<string, number[]> = { i: [3, 5, 3, 4], o: [4, 4, 4, 4] };
const OTHER_COLUMNS = [3, 4, 3, 3];

const wrap = (value: bigint) => BigInt.asUintN(64, value);

function mix(value: bigint): bigint {
  value = wrap((value ^ (value >> 30n)) * 0xbf58476d1ce4e5b9n);
  value = wrap((value ^ (value >> 27n)) * 0x94d049bb133111ebn);
  return value ^ (value >> 31n);
}

function* bricks(seed: number): Generator<string, never> {
  let state = mix(mix(BigInt(seed)) ^ 1n);
  for (;;) {
    const bag = [..."ijlostz"];
    for (let place = 6; place > 0; place--) {
      state = wrap(state + 0x9e3779b97f4a7c15n);
      const other = Number(mix(state) % BigInt(place + 1));
      [bag[place], bag[other]] = [bag[other], bag[place]];
    }
    yield* bag;
  }
}

/** The actions for each of so many bricks. A `peaceful` game clears only what sends no garbage. */
export function plan(seed: number, count: number, peaceful: boolean): number[][] {
  const empty = (rows: number) => Array.from({ length: rows }, () => Array<boolean>(10).fill(false));
  const coming = bricks(seed);
  let [stack, combo] = [empty(20), 0];
  return Array.from({ length: count }, () => {
    const letter = coming.next().value;
    const { turns, column, rows } = bestPlace(stack, letter, peaceful ? +(combo < 2) : 4);
    [stack, combo] = [[...empty(20 - rows.length), ...rows], rows.length < 20 ? combo + 1 : 0];
    const shift = column - (COLUMNS[letter] ?? OTHER_COLUMNS)[turns];
    return [...TURNS[turns], ...Array<number>(Math.abs(shift)).fill(shift < 0 ? LEFT : RIGHT), HARD_DROP];
  });
}
