// The stored sample database: 55 players, with games of Classic, Sprint and one past Daily. From format 4 on
// they have played quick matches too.

import { copyFile } from "node:fs/promises";
import type { Server } from "./server.ts";

/** Its one player whose secrets are known. */
export const MEI = {
  id: "mqapzjvnhgryh0qc",
  code: "1GB8-VM39-DM0B-3ZQ0-GAWK-CF7T",
  cookie: { name: "brickfall", value: "svtxr3zhpfzq31v38zgxj6rje6998z4b" },
};

export async function serveSample(server: Server, format = 1): Promise<void> {
  await server.stop();
  await copyFile(new URL(`../../server/tests/samples/database-${format}.db`, import.meta.url), server.database);
  await server.start();
}
