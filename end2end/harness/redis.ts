import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { createInterface } from "node:readline";
import { findRedis } from "./programs.ts";

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** A real Redis or Valkey that keeps nothing. */
export class Redis {
  url = "";
  #process?: ChildProcess;

  async start(folder: string): Promise<void> {
    const port = await freePort();
    const child = spawn(findRedis(), ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--dir", folder]);
    [this.url, this.#process] = [`redis://127.0.0.1:${port}`, child];
    let log = "";
    for await (const line of createInterface(child.stdout)) {
      log += `${line}\n`;
      if (line.includes("Ready to accept connections")) return void child.stdout.resume();
    }
    throw new Error(`Redis did not start: ${log}`);
  }

  async stop(): Promise<void> {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }
}
