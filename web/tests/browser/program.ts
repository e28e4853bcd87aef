import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const program = process.env.RECKON_PROGRAM;

/** Starts `reckon serve` on a free port, with rooms of its own. */
export async function serveRooms(): Promise<{ port: number; stop(): Promise<void> }> {
  const data = await mkdtemp(join(tmpdir(), "reckon-rooms-"));
  const server = spawn(program, ["serve", "--port", "0", "--data", data]);
  const port = Number(/:(\d+)/.exec(String(await once(server.stdout, "data")))[1]);
  const stop = async () => {
    server.kill();
    await once(server, "exit");
    await rm(data, { recursive: true });
  };
  return { port, stop };
}
