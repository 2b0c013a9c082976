import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Serves a folder under a sub-path as a plain file host does, with its 404.html for the rest. */
export class StaticHost {
  /** The folder's URL, ending in a slash. */
  url = "";
  /** The path of each request so far. */
  readonly requests: string[] = [];

  readonly #server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url ?? "", this.url).pathname);
    this.requests.push(path);
    const file = path.slice(this.base.length) + (path.endsWith("/") ? "index.html" : "");
    const read = (name: string) => readFile(join(this.folder, name)).catch(() => undefined);
    const body = path.startsWith(this.base) ? await read(file) : undefined;
    const type = body ? (TYPES[extname(file)] ?? "application/octet-stream") : TYPES[".html"];
    response.writeHead(body ? 200 : 404, { "content-type": type }).end(body ?? (await read("404.html")));
  });

  constructor(
    public folder: string,
    readonly base = "/games/brickfall/",
  ) {}

  /** Starts on a free port, or after `stop` on the same one. */
  async start(): Promise<void> {
    await once(this.#server.listen(this.url ? Number(new URL(this.url).port) : 0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${this.base}`;
  }

  async stop(): Promise<void> {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }
}
