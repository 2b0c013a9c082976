// Times `brickfall export` beside Hugo on the same Markdown, at ten times the pages, and at ten
// times the length of pages that are made to be slow.
// Usage: node bench-export.mjs BRICKFALL [HUGO]
// It works in the temporary folder; TMPDIR=/dev/shm leaves the disk out of the figures.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const [brickfall, hugo] = process.argv.slice(2);
const ROUNDS = Number(process.env.ROUNDS ?? 5);
const BASE = "https://example.org/";
const scratch = mkdtempSync(join(tmpdir(), "brickfall-bench-"));
const out = join(scratch, "out");

function write(path, text) {
  mkdirSync(dirname(join(scratch, path)), { recursive: true });
  writeFileSync(join(scratch, path), text);
}

const repeat = (count, piece) => Array.from({ length: count }, (_, index) => piece(index)).join("");

/** A run of Brickfall on the folder `name`, which must end with `status`. */
function exporter(name, status = 0) {
  return () => {
    const run = spawnSync(brickfall, ["export", out, "--site", join(scratch, name), "--base-url", BASE], { maxBuffer: Infinity });
    if (run.status !== status) throw new Error(`${name} ended with ${run.status}: ${run.error ?? run.stderr.subarray(0, 500)}`);
  };
}

/** The median time of each run. They take turns, so that a busy moment of the machine hits all alike. */
function medians(runs) {
  const times = runs.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    runs.forEach((run, index) => {
      const start = performance.now();
      run();
      times[index].push(performance.now() - start);
      rmSync(out, { recursive: true, force: true });
    });
  }
  return times.map((all) => all.sort((a, b) => a - b)[ROUNDS >> 1]);
}

function report(name, time, base, most) {
  const missed = time > most * base;
  const times = `${time.toFixed(0)} / ${base.toFixed(0)} ms`;
  console.log(`${name}: ${times} = ${(time / base).toFixed(2)} (target: at most ${most})${missed ? " MISSED" : ""}`);
  if (missed) process.exitCode = 1;
}

/** About 3 KB, with headings, a list, a table and two links to other pages. */
function page(index, count) {
  const prose = "A brick falls, *turns* and lands, and a **full row** goes. ".repeat(8);
  const link = (step) => `[another round](/part-${(index + step) % 10}/round-${(index + step) % count}/)`;
  const sections = [1, 2, 3, 4, 5].map((section) => `## Part ${section}\n\n${prose}\n`).join("\n");
  const table = `| Player | Lines |\n|---|--:|\n${"| Someone | 40 |\n".repeat(8)}`;
  return `+++\ntitle = "Round ${index}"\n+++\n\n${sections}\n- ${link(1)}\n- ${link(7)}\n\n${table}`;
}

/** Writes `count` pages for each program. Hugo gets the least that makes a page: no theme, header, lists or feeds. */
function pages(name, count) {
  for (let index = 0; index < count; index++) {
    for (const top of ["pages", "content"]) write(`${name}/${top}/part-${index % 10}/round-${index}.md`, page(index, count));
  }
  write(`${name}/site.toml`, 'languages = ["en"]');
  write(`${name}/hugo.toml`, `disableKinds = ["home", "section", "taxonomy", "term", "rss"]`);
  write(`${name}/layouts/_default/single.html`, "<!doctype html><title>{{ .Title }}</title><h1>{{ .Title }}</h1>{{ .Content }}");
}

/** The same pages as dated posts with three tags of fifty. Hugo gets bare templates for the same lists, and one feed. */
function posts(name, count) {
  for (let index = 0; index < count; index++) {
    const date = new Date(Date.UTC(2020, 0, 1, index)).toISOString();
    const tags = JSON.stringify([0, 7, 19].map((step) => `topic ${(index + step) % 50}`));
    const text = page(index, count).replace("+++\n", `+++\ndate = ${date}\ntags = ${tags}\n`).replaceAll(/part-\d\//g, "news/");
    for (const top of ["pages", "content"]) write(`${name}/${top}/news/round-${index}.md`, text);
  }
  write(`${name}/site.toml`, 'format = 2\nlanguages = ["en"]');
  const config = ['disableKinds = ["home", "taxonomy"]', 'taxonomies.tag = "tags"', 'outputs.term = ["html"]', "services.rss.limit = 20"];
  write(`${name}/hugo.toml`, config.join("\n"));
  const [head, link] = ["<!doctype html><title>{{ .Title }}</title><h1>{{ .Title }}</h1>", '<a href="{{ .RelPermalink }}">{{ .Title }}</a>'];
  const around = ['range .GetTerms "tags"', "with .PrevInSection", "with .NextInSection"].map((each) => `{{ ${each} }}${link}{{ end }}`);
  write(`${name}/layouts/_default/single.html`, `${head}{{ .Date }}{{ .Content }}${around.join("")}`);
  write(`${name}/layouts/_default/list.html`, `${head}{{ range .Paginator.Pages }}${link}{{ .Date }}{{ .Summary }}{{ end }}`);
}

/** Pages of `n` parts each, which cost n² if a part looks at all the others. */
const SLOW_PAGES = {
  "equal headings": (n) => "## Round\n\n".repeat(n),
  "links to headings": (n) => repeat(n, (i) => `## Round ${i}\n\n[back](#round-${i >> 1})\n\n`),
  shortcodes: (n) => '{{ game(mode="sprint") }}\n\nText\n\n'.repeat(n),
  footnotes: (n) => repeat(n, (i) => `Text[^${i}]\n\n[^${i}]: Note\n\n`),
  warnings: (n) => "[a cat](my cat.png)\n\n".repeat(n),
  "links in HTML": (n) => `<p>${repeat(n, (i) => `<a id="n${i}" href="#n${i}">x</a>`)}</p>`,
  "a table of contents": (n) => `---\ntoc: true\n---\n${repeat(n, (i) => `## Q & A ${i}\n### Round\n`)}`,
  "unused keys": (n) => `---\n${repeat(n, (i) => `key${i}: 1\n`)}---`,
  "template tags": (n) => "{{ page.title }}\n\n".repeat(n),
  "table rows": (n) => `| a | b |\n|--:|---|\n${"| 1 | 2 |\n".repeat(n)}`,
  "nested quotes": (n) => `${">".repeat(n)} deep`,
  "open brackets": (n) => "[a *b <c ".repeat(n),
};
/** The same, for pages that stop the export. */
const BROKEN_PAGES = {
  "links to missing headings": (n) => repeat(n, (i) => `## Round ${i}\n\n[back](#rnd-${i})\n\n`),
  "links to missing pages": (n) => repeat(n, (i) => `[back](round-${i}.md)\n\n`),
  "lines of bad TOML": (n) => `+++\n${repeat(n, (i) => `key${i} = bare\n`)}+++`,
  "one long missing heading": (n) => `## ${"ab".repeat(n)}\n\n[back](#${"ba".repeat(n)})`,
};

console.log(`Medians of ${ROUNDS}${hugo ? `, ${execFileSync(hugo, ["version"], { encoding: "utf8" }).split("-")[0]}` : ""}`);
for (const fill of [pages, posts]) {
  const kind = fill.name;
  const [small, large] = [1000, 10_000].map((count) => (fill(`${kind}-${count}`, count), `${kind}-${count}`));
  const peer = () => execFileSync(hugo, ["--quiet", "--source", join(scratch, small), "--destination", out, "--baseURL", BASE]);
  const [ours, tenfold, theirs] = medians([exporter(small), exporter(large), ...(hugo ? [peer] : [])]);
  if (hugo) report(`1,000 ${kind}, Brickfall / Hugo`, ours, theirs, 1);
  report(`10,000 / 1,000 ${kind}`, tenfold, ours, 12);
}
for (const [kinds, status] of [[SLOW_PAGES, 0], [BROKEN_PAGES, 1]]) {
  for (const [kind, text] of Object.entries(kinds)) {
    const runs = [3000, 30_000].map((count) => {
      write(`${kind}-${count}/site.toml`, 'languages = ["en"]\nmodes = ["sprint"]');
      write(`${kind}-${count}/pages/slow.md`, text(count));
      return exporter(`${kind}-${count}`, status);
    });
    const [short, long] = medians(runs);
    report(`30,000 / 3,000 ${kind}`, long, short, 12);
  }
}
rmSync(scratch, { recursive: true });
