// A player that reads the wall from the DOM and presses keys. It knows the seven usual bricks.

import { cellsOf, type Game, isLocked } from "./game.ts";

type Grid = boolean[][];

const BRICKS: Record<string, string[]> = {
  i: ["####"],
  j: ["#..", "###"],
  l: ["..#", "###"],
  o: ["##", "##"],
  s: [".##", "##."],
  t: [".#.", "###"],
  z: ["##.", ".##"],
};
/** The keys for none to three clockwise turns. */
const TURNS = [[], ["x"], ["x", "x"], ["z"]];

const turned = (shape: Grid): Grid => shape[0].map((_, x) => shape.map((row) => row[x]).reverse());

/** Where `shape` lands in `column`, and the rows that are then left of the stack. It has no place above the wall. */
function drop(stack: Grid, shape: Grid, column: number): { top: number; rows: Grid } | undefined {
  const fitsAt = (top: number) =>
    shape.every((row, y) => row.every((filled, x) => !filled || top + y < 0 || stack[top + y]?.[column + x] === false));
  let top = -shape.length;
  while (fitsAt(top + 1)) top++;
  const placed = stack.map((row, y) => row.map((filled, x) => filled || !!shape[y - top]?.[x - column]));
  return top < 0 ? undefined : { top, rows: placed.filter((row) => row.includes(false)) };
}

/** How untidy the `rows` are that are left of `stack` after `shape` has landed. The weights are El-Tetris's. */
function cost(stack: Grid, shape: Grid, top: number, rows: Grid): number {
  const filled = (x: number, y: number) => y >= 0 && (rows[y]?.[x] ?? true);
  let total = 4.5 * (stack.length - top - shape.length / 2) - 3.4 * (stack.length - rows.length);
  for (let x = 0; x <= stack[0].length; x++) {
    let [covered, well] = [false, 0];
    for (let y = 0; y <= rows.length; y++) {
      const here = filled(x, y);
      covered ||= here;
      well = !here && filled(x - 1, y) && filled(x + 1, y) ? well + 1 : 0;
      total += 3.2 * +(here !== filled(x - 1, y)) + 9.3 * +(here !== filled(x, y - 1));
      total += 7.9 * +(covered && !here) + 3.4 * well;
    }
  }
  return total;
}

/** The best place for the brick `letter` that clears at most so many rows, with the rows that it leaves. */
export function bestPlace(stack: Grid, letter: string, mostCleared = 4): { turns: number; column: number; rows: Grid } {
  let shape = BRICKS[letter].map((row) => [...row].map((cell) => cell === "#"));
  let best = { cost: Infinity, turns: 0, column: 3, rows: stack };
  for (let turns = 0; turns < 4; turns++, shape = turned(shape)) {
    for (let column = 0; column + shape[0].length <= stack[0].length; column++) {
      const landed = drop(stack, shape, column);
      if (!landed || stack.length - landed.rows.length > mostCleared) continue;
      const option = { cost: cost(stack, shape, landed.top, landed.rows), turns, column, rows: landed.rows };
      if (option.cost < best.cost) best = option;
    }
  }
  return best;
}

/** Turns, moves and hard-drops the falling brick. */
export async function placeBrick(game: Game): Promise<void> {
  const wall = await game.wall();
  const [{ x, y }] = cellsOf(wall, "falling");
  const best = bestPlace(wall.map((row) => row.map(isLocked)), wall[y][x][0]);
  await game.press(...TURNS[best.turns]);
  // The ghost shows the columns of a brick that is still partly above the wall.
  const shift = best.column - Math.min(...cellsOf(await game.wall(), "falling", "ghost").map(({ x }) => x));
  await game.press(...Array<string>(Math.abs(shift)).fill(shift < 0 ? "ArrowLeft" : "ArrowRight"), "Space");
}
