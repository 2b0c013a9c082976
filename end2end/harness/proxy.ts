import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A slow line to a server on this computer: a TCP proxy that adds so many milliseconds to a round trip. */
export class Proxy {
  /** The server's front page, through the proxy. */
  url = "";
  #isCut = false;
  readonly #sockets = new Set<Socket>();
  readonly #listener = createServer({ allowHalfOpen: true, noDelay: true }, (near) => this.#accept(near));

  constructor(
    readonly target: string,
    readonly delay: number,
  ) {}

  async start(): Promise<void> {
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#listener.address() as AddressInfo).port}/`;
  }

  /** Drops every connection, and each new one until `mend`. */
  cut(): void {
    this.#isCut = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  mend(): void {
    this.#isCut = false;
  }

  async stop(): Promise<void> {
    this.cut();
    await once(this.#listener.close(), "close");
  }

  #accept(near: Socket) {
    if (this.#isCut) return void near.destroy();
    const far = connect({ host: "127.0.0.1", port: Number(new URL(this.target).port), allowHalfOpen: true, noDelay: true });
    this.#pass(near, far);
    this.#pass(far, near);
  }

  /** Timers of one length ring in the order in which they were set, so the bytes keep theirs. */
  #pass(from: Socket, to: Socket) {
    const later = (step: () => void) => setTimeout(step, this.delay / 2);
    this.#sockets.add(from);
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("end", () => later(() => to.end()));
    from.on("error", () => later(() => to.destroy()));
    from.on("close", () => this.#sockets.delete(from));
  }
}
