// The programs that the tests run.

import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { promisify } from "node:util";

export const ROOT = resolve(import.meta.dirname, "../..");

/** The binary under test: `BRICKFALL_BIN`, or the last debug build. */
export const BINARY = resolve(
  process.env.BRICKFALL_BIN ??
    join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "debug", process.platform === "win32" ? "brickfall.exe" : "brickfall"),
);

export const CHROMIUM_FLAGS = [
  // Made-up names such as arcade.test give a plain-HTTP origin, as on a LAN.
  "--host-resolver-rules=MAP *.test 127.0.0.1",
  "--no-proxy-server",
  "--disable-gpu",
  "--disable-quic",
];

/** The path in `variable`, or the first of `names` on PATH. */
function findProgram(variable: string, names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = process.env[variable] ?? names.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH; install it, or set ${variable} to its path`);
  return found;
}

const CHROMIUMS = ["chromium", "chromium-browser", "google-chrome"];

export const findChromium = () => findProgram("CHROMIUM", CHROMIUMS);
/** The headless shell, if there is one. It has no windows of its own to draw, so it opens a page much sooner. */
export const findQuickChromium = () => findProgram("CHROMIUM", ["chromium-headless-shell", ...CHROMIUMS]);
export const findRedis = () => findProgram("REDIS_SERVER", ["redis-server", "valkey-server"]);
export const findFirefox = () => findProgram("FIREFOX", ["firefox-esr", "firefox"]);

/** Runs a command of the binary to its end and returns its output. A failure throws. */
export async function brickfall(...args: string[]): Promise<string> {
  return (await promisify(execFile)(BINARY, args)).stdout;
}
