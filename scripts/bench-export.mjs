// Times `brickfall export` beside Hugo on the same Markdown, and at ten times the pages.
// Usage: node bench-export.mjs BRICKFALL HUGO
// It works in the temporary folder; TMPDIR=/dev/shm leaves the disk out of the figures.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const [brickfall, hugo] = process.argv.slice(2);
const ROUNDS = 5;
const scratch = mkdtempSync(join(tmpdir(), "brickfall-bench-"));

function write(path, text) {
  mkdirSync(dirname(join(scratch, path)), { recursive: true });
  writeFileSync(join(scratch, path), text);
}

/** About 3 KB, with headings, a list, a table and two links to other pages. */
function page(index, count) {
  const prose = "A brick falls, *turns* and lands, and a **full row** goes. ".repeat(8);
  const link = (step) => `[another round](/part-${(index + step) % 10}/round-${(index + step) % count}/)`;
  const sections = [1, 2, 3, 4, 5].map((section) => `## Part ${section}\n\n${prose}\n`).join("\n");
  const table = `| Player | Lines |\n|---|--:|\n${"| Someone | 40 |\n".repeat(8)}`;
  return `+++\ntitle = "Round ${index}"\n+++\n\n${sections}\n- ${link(1)}\n- ${link(7)}\n\n${table}`;
}

/** Writes the pages into a folder for each program, and returns their commands. */
function sites(count, config) {
  const name = `${count}-${config.length}`;
  for (let index = 0; index < count; index++) {
    for (const top of ["pages", "content"]) write(`${name}/${top}/part-${index % 10}/round-${index}.md`, page(index, count));
  }
  write(`${name}/site.toml`, config);
  // Hugo gets the least that makes a page: no theme, header, lists or feeds.
  write(`${name}/hugo.toml`, `disableKinds = ["home", "section", "taxonomy", "term", "rss"]`);
  write(`${name}/layouts/_default/single.html`, "<!doctype html><title>{{ .Title }}</title><h1>{{ .Title }}</h1>{{ .Content }}");
  const [folder, base] = [join(scratch, name), "https://example.org/"];
  return {
    brickfall: (out) => execFileSync(brickfall, ["export", out, "--site", folder, "--base-url", base]),
    hugo: (out) => execFileSync(hugo, ["--quiet", "--source", folder, "--destination", out, "--baseURL", base]),
  };
}

const small = sites(1000, 'languages = ["en"]');
const runs = {
  "Hugo, 1,000 pages": small.hugo,
  "Brickfall, 1,000 pages": small.brickfall,
  "Brickfall, 1,000 pages in two languages": sites(1000, "").brickfall,
  "Brickfall, 10,000 pages": sites(10_000, 'languages = ["en"]').brickfall,
};

// In turns, so that a busy moment of the machine hits all alike.
const times = Object.keys(runs).map(() => []);
for (let round = 0; round < ROUNDS; round++) {
  Object.values(runs).forEach((run, index) => {
    const out = join(scratch, "out");
    const start = performance.now();
    run(out);
    times[index].push(performance.now() - start);
    rmSync(out, { recursive: true });
  });
}
rmSync(scratch, { recursive: true });

const medians = times.map((all) => all.sort((a, b) => a - b)[ROUNDS >> 1]);
console.log(execFileSync(hugo, ["version"], { encoding: "utf8" }).split("-")[0]);
Object.keys(runs).forEach((name, index) => console.log(`${name}: ${medians[index].toFixed(0)} ms (median of ${ROUNDS})`));
const [peer, ours, , large] = medians;
console.log(`Brickfall / Hugo: ${(ours / peer).toFixed(2)} (target: at most 1)`);
console.log(`10,000 / 1,000 pages: ${(large / ours).toFixed(1)} (target: at most 12)`);
process.exitCode = ours <= peer && large <= 12 * ours ? 0 : 1;
