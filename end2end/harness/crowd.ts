// Players without a browser, who speak the protocol of docs/protocol.md.

import { once } from "node:events";
import WebSocket from "ws";
import { plan } from "./plan.ts";

const [COUNTDOWN, BRICKS] = [1500, 130];
const [RELEASE, ATTACK] = [0x10, 0x36];

interface Lineup {
  round: number;
  game: string;
  seed: number;
  zero: number;
  seats: { member: number }[];
}

const leb128 = (value: number): number[] => (value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >>> 7)]);

function reader(bytes: Iterable<number>) {
  const rest = [...bytes].reverse();
  const byte = () => rest.pop() ?? 0;
  const number = (): number => {
    const low = byte();
    return low < 128 ? low : low - 128 + 128 * number();
  };
  const list = <T>(item: () => T) => Array.from({ length: number() }, item);
  return { byte, number, list, isDone: () => !rest.length };
}

function readTick(frame: Buffer) {
  const { byte, number, list } = reader(frame.subarray(1));
  const notice = () => [byte(), number(), byte(), number(), number()];
  const updates = list(() => ({ seat: byte(), epoch: number(), until: number(), records: list(byte), notices: list(notice) }));
  return { updates, isOver: byte() === 1 };
}

/** Its length, the time of its last record, and the keys that were pressed in it. */
function readStream(bytes: number[]) {
  const { byte, number, isDone } = reader(bytes);
  const stream = { length: bytes.length, last: 0, pressed: 0 };
  while (!isDone()) {
    const tag = byte();
    stream.last += number();
    if (tag < RELEASE) stream.pressed++;
    if (tag === ATTACK) void [byte(), number(), byte()];
  }
  return stream;
}

/** One player, who is always ready. They answer no attack, so the room writes its arrival for them. */
export class Player {
  readonly #socket: WebSocket;
  readonly #timers: NodeJS.Timeout[];
  #me = 0;
  /** From this process's clock to the room's. */
  #offset = 0;
  #game?: { lineup: Lineup; keys: { at: number; action: number }[]; confirmed: number[]; epoch?: number };
  #sent = { length: 0, last: 0, pressed: 0, until: 0 };

  /** `bricks` has the actions for each brick of a round, which are played at `pace` a second, `lag` ms late. */
  constructor(
    site: string,
    code: string,
    readonly bricks: (lineup: Lineup) => number[][],
    readonly pace: number,
    readonly lag: number,
  ) {
    this.#socket = new WebSocket(`${site}api/v1/rooms/${code}/socket?protocol=1`, { origin: new URL(site).origin });
    this.#socket.on("message", (frame: Buffer, isBinary) => (isBinary ? this.#takeTick(frame) : this.#takeReport(String(frame))));
    this.#socket.on("close", () => this.#timers.forEach(clearInterval));
    // A test's server may go first.
    this.#socket.on("error", () => {});
    this.#timers = [setInterval(() => this.#play(), 50), setInterval(() => this.ask({ ping: { sent: 0, delay: 20 + (lag % 40) } }), 2000)];
  }

  async joined(): Promise<void> {
    await once(this.#socket, "message");
    this.ask({ ready: true });
  }

  ask(request: unknown): void {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  #takeReport(text: string) {
    const { welcome, round } = JSON.parse(text) as { welcome?: { you: number; now: number }; round?: Lineup };
    if (welcome) [this.#me, this.#offset] = [welcome.you, welcome.now - performance.now()];
    if (round) {
      const at = (brick: number) => Math.round(COUNTDOWN + this.lag + (brick * 1000) / this.pace);
      const keys = this.bricks(round).flatMap((actions, brick) => actions.map((action, key) => ({ at: at(brick + (key + 1) / actions.length), action })));
      this.#game = { lineup: round, keys, confirmed: [] };
    }
  }

  #takeTick(frame: Buffer) {
    const [game, { updates, isOver }] = [this.#game, readTick(frame)];
    const mine = updates.find(({ seat }) => game?.lineup.seats[seat].member === this.#me);
    if (game && mine) {
      game.confirmed.push(...mine.records);
      if (game.epoch !== mine.epoch) [game.epoch, this.#sent] = [mine.epoch, { ...readStream(game.confirmed), until: mine.until }];
    }
    if (isOver) this.#game = undefined;
  }

  #play() {
    const [game, sent] = [this.#game, this.#sent];
    if (game?.epoch === undefined) return;
    const [now, records] = [Math.floor(performance.now() + this.#offset - game.lineup.zero), [] as number[]];
    if (now < sent.until) return;
    for (; game.keys[sent.pressed]?.at <= now && records.length < 1000; sent.pressed++) {
      const { action } = game.keys[sent.pressed];
      records.push(action, ...leb128(now - sent.last), RELEASE | action, 0);
      sent.last = now;
    }
    if (!records.length && now < sent.until + 200) return;
    this.#socket.send(Uint8Array.from([game.lineup.round, game.epoch, sent.length, now, records.length].flatMap(leb128).concat(records)));
    [sent.length, sent.until] = [sent.length + records.length, now];
  }
}

/** Brings so many ready players into a room. They play `pace` bricks a second, send no garbage, and go with the server. */
export async function joinCrowd(site: string, code: string, count: number, pace: number): Promise<Player[]> {
  const plans = new Map<number, number[][]>();
  const bricks = ({ seed, game }: Lineup) => plans.get(seed) ?? plans.set(seed, plan(seed, pace && BRICKS, game === "versus")).get(seed)!;
  const players: Player[] = [];
  while (players.length < count) {
    const player = new Player(site, code, bricks, pace, players.length * 37);
    await player.joined();
    players.push(player);
  }
  return players;
}
