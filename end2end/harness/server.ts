import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { BINARY } from "./programs.ts";

/** A real `brickfall serve` on a free port, which it keeps across restarts. */
export class Server {
  /** The front page, ending in a slash. */
  url = "";
  /** All that it has written to stderr. */
  log = "";
  #process?: ChildProcess;

  constructor(
    readonly database: string,
    public args: string[] = [],
  ) {}

  async start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : 0;
    const child = spawn(BINARY, ["serve", "--addr", `127.0.0.1:${port}`, "--database", this.database, ...this.args]);
    child.stderr.on("data", (text) => (this.log += text));
    child.on("error", (error) => (this.log += `${error.message}; build it with cargo build, or set BRICKFALL_BIN`));
    this.#process = child;
    for await (const line of createInterface(child.stdout)) {
      this.url = /http:\/\/\S+/.exec(line)?.[0] ?? this.url;
      if (line.includes("http://")) return void child.stdout.resume();
    }
    await once(child, "close");
    throw new Error(`the server did not start: ${this.log}`);
  }

  async stop(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    const child = this.#process;
    if (child?.kill(signal)) await once(child, "exit");
  }

  async restart(): Promise<void> {
    await this.stop("SIGTERM");
    await this.start();
  }
}
