import { existsSync, realpathSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { WebSocketServer } from "ws";
import { describe, Failure, type Say } from "./failure.ts";
import { isLocal, refuseFraming, serve } from "./files.ts";
import { Hub } from "./hub.ts";
import { GamePackage } from "./package.ts";
import { seedGamemaster, seedWorld } from "./seed.ts";
import { World } from "./world.ts";

export interface TableOptions {
  /** 0 takes any free port. */
  port?: number;
  /** The directory that keeps the world. Without one, it lives in memory. */
  world?: string;
  /** The built package. */
  dist?: string;
  generation?: number;
  /** A JSON file with the content of a new world. */
  sample?: string;
  /** A new world starts as Foundry's does: one user, Gamemaster, and no scene. */
  bare?: boolean;
  /** The package will not be rebuilt while this process lives, so its files and compendia are read once. */
  unchanging?: boolean;
  /** Hears of a save that failed. */
  report?(error: unknown): void;
  /** May answer a request before the table does, and gives whether it did. `users` are the world's, by name. */
  front?(request: IncomingMessage, response: ServerResponse, users: string[]): unknown;
}

export interface Table {
  url: string;
  port: number;
  close(): Promise<void>;
}

const self = fileURLToPath(import.meta.url);
const root = resolve(dirname(self), "../..");
const packages = new Map<string, GamePackage>();

function listen(server: Server, port: number): Promise<number> {
  return new Promise((done, fail) => {
    server.once("error", (error: NodeJS.ErrnoException) => {
      const busy = error.code === "EADDRINUSE";
      if (!busy) return fail(error);
      fail(
        new Failure(
          `A porta ${port} está em uso. Feche o que a usa, ou aponte PORT para outra.`,
          `Port ${port} is in use. Close what is using it, or set PORT to another.`,
        ),
      );
    });
    server.listen(port, "127.0.0.1", () => done((server.address() as AddressInfo).port));
  });
}

export async function startTable(options: TableOptions = {}): Promise<Table> {
  const { port: wanted = 30000, dist = join(root, "dist"), generation = 14, unchanging } = options;
  if (!Number.isInteger(wanted) || wanted < 0 || wanted > 65535) {
    throw new Failure(
      "A porta deve ser um número inteiro de 0 a 65535.",
      "The port must be a whole number from 0 to 65535.",
    );
  }
  const gamePackage = (unchanging && packages.get(dist)) || new GamePackage(dist);
  if (unchanging) packages.set(dist, gamePackage);
  const world = new World(options.world, options.report);
  if (world.isNew && options.bare) seedGamemaster(world);
  else if (world.isNew) await seedWorld(world, gamePackage, options.sample);
  const hub = new Hub(world, gamePackage);

  const client = join(dirname(self), "client");
  const mounts = { "/table/": client, [`/systems/${gamePackage.manifest.id}/`]: dist };
  const server = createServer((request, response) => {
    refuseFraming(response);
    const users = [...world.shelf("User").values()].map(({ name }) => name);
    if (isLocal(request) && options.front?.(request, response, users)) return;
    void serve(request, response, { client, mounts, generation, unchanging });
  });
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, socket, head) => {
    const [path, query] = (request.url ?? "").split("?");
    if (!isLocal(request) || path !== "/socket") {
      socket.on("error", () => socket.destroy());
      return void socket.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
    }
    sockets.handleUpgrade(request, socket, head, (ws) => void hub.join(ws, new URLSearchParams(query).get("user")));
  });
  const port = await listen(server, wanted);
  if (world.isNew) world.changed();

  async function close(): Promise<void> {
    for (const socket of sockets.clients) socket.terminate();
    const closed = new Promise((done) => server.close(done));
    server.closeAllConnections();
    await closed;
    world.close();
  }
  return { url: `http://127.0.0.1:${port}`, port, close };
}

/** Runs the table as a command: set up from the environment, and saved when the process is told to stop. */
export async function runTable(say: Say = (_portuguese, english) => english): Promise<void> {
  const report = (error: unknown): void => console.error(describe(error, say));
  const fail = (error: unknown): never => {
    report(error);
    process.exit(1);
  };
  const table = await startTable({
    port: Number(process.env.PORT || 30000),
    world: resolve(process.env.FACANHA_WORLD || ".world"),
    report,
  }).catch(fail);
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => void table.close().then(() => process.exit(0), fail));
  }
  console.log(`Practice table (not Foundry): ${table.url}`);
}

if (process.argv[1] && existsSync(process.argv[1]) && realpathSync(process.argv[1]) === self) await runTable();
