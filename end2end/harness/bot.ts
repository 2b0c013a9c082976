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

/** How untidy the stack is after `shape` is dropped in `column`. The weights are El-Tetris's. */
function cost(stack: Grid, shape: Grid, column: number): number {
  const fitsAt = (top: number) =>
    shape.every((row, y) => row.every((filled, x) => !filled || top + y < 0 || stack[top + y]?.[column + x] === false));
  let top = -shape.length;
  while (fitsAt(top + 1)) top++;
  if (top < 0) return Infinity;

  const placed = stack.map((row, y) => row.map((filled, x) => filled || !!shape[y - top]?.[x - column]));
  const rows = placed.filter((row) => row.includes(false));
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

/** Turns, moves and hard-drops the falling brick. */
export async function placeBrick(game: Game): Promise<void> {
  const wall = await game.wall();
  const [{ x, y }] = cellsOf(wall, "falling");
  const stack = wall.map((row) => row.map(isLocked));
  let shape = BRICKS[wall[y][x][0]].map((row) => [...row].map((cell) => cell === "#"));
  let best = { cost: Infinity, turns: TURNS[0], column: x };
  for (const turns of TURNS) {
    for (let column = 0; column + shape[0].length <= stack[0].length; column++) {
      const option = { cost: cost(stack, shape, column), turns, column };
      if (option.cost < best.cost) best = option;
    }
    shape = turned(shape);
  }

  await game.press(...best.turns);
  // The ghost shows the columns of a brick that is still partly above the wall.
  const shift = best.column - Math.min(...cellsOf(await game.wall(), "falling", "ghost").map(({ x }) => x));
  await game.press(...Array<string>(Math.abs(shift)).fill(shift < 0 ? "ArrowLeft" : "ArrowRight"), "Space");
}
