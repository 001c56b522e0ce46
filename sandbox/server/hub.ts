import type { WebSocket } from "ws";
import { type Operation, WORLD } from "../common/documents.ts";
import { isGM } from "../common/permissions.ts";
import type { Data } from "../common/types.ts";
import type { GamePackage } from "./package.ts";
import type { Pack, World } from "./world.ts";
import { write } from "./write.ts";

function describe({ metadata, locked, documents }: Pack): Data {
  const index = [...documents.values()].map(({ _id, name, img, type, sort }) => ({ _id, name, img, type, sort }));
  return { metadata, locked, index };
}

function requireGM(user: Data, what: string): void {
  if (!isGM(user)) throw new Error(`User ${user.name} lacks permission to ${what}.`);
}

/** The connected browsers. Requests are handled one at a time, so everyone sees the same order. */
export class Hub {
  readonly #clients = new Map<WebSocket, Data>();
  readonly #world: World;
  readonly #package: GamePackage;
  #systemPacks = new Map<string, Pack>();

  constructor(world: World, gamePackage: GamePackage) {
    this.#world = world;
    this.#package = gamePackage;
  }

  async join(socket: WebSocket, name: string | null): Promise<void> {
    socket.on("error", () => socket.terminate());
    try {
      this.#systemPacks = await this.#package.packs();
      if (socket.readyState === socket.OPEN) this.#welcome(socket, this.#user(name));
    } catch (error) {
      socket.send(JSON.stringify({ type: "refused", error: (error as Error).message }));
      socket.close();
    }
  }

  #user(name: string | null): Data {
    const users = [...this.#world.shelf("User").values()];
    const user = users.find((u) => (name ? u.name.toLowerCase() === name.toLowerCase() : isGM(u)));
    if (!user) throw new Error(`There is no user "${name}". Try one of: ${users.map((u) => u.name).join(", ")}.`);
    return user;
  }

  #welcome(socket: WebSocket, user: Data): void {
    const announce = (active: boolean): void => {
      if (![...this.#clients.values()].includes(user)) this.#broadcast({ type: "presence", userId: user._id, active });
    };
    announce(true);
    this.#clients.set(socket, user);
    const packs = [...this.#systemPacks.values(), ...this.#world.packs.values()].map(describe);
    const active = [...this.#clients.values()].map((u) => u._id);
    const { manifest } = this.#package;
    socket.send(
      JSON.stringify({ ...this.#world.toJSON(), type: "welcome", userId: user._id, active, manifest, packs }),
    );
    socket.on("message", (text) => this.#receive(socket, user, String(text)));
    socket.on("close", () => {
      this.#clients.delete(socket);
      announce(false);
    });
  }

  #broadcast(event: Data, except?: WebSocket): void {
    const text = JSON.stringify(event);
    for (const socket of this.#clients.keys()) if (socket !== except) socket.send(text);
  }

  #receive(socket: WebSocket, user: Data, text: string): void {
    let reply: unknown;
    try {
      const request = JSON.parse(text);
      reply = request.id;
      if (request.type === "relay") return this.#relay(socket, user, request);
      if (request.type === "read") return socket.send(JSON.stringify({ reply, result: this.#read(request) }));
      const event = { ...this.#change(user, request), type: request.type, userId: user._id };
      this.#world.changed();
      this.#broadcast(event, socket);
      socket.send(JSON.stringify({ ...event, reply }));
      const delta = request.operation?.name === "Combat" && request.operation.options.worldTime?.delta;
      if (Number.isFinite(delta) && delta) this.#broadcast({ ...this.#advance(delta), type: "time", userId: user._id });
    } catch (error) {
      socket.send(JSON.stringify({ reply, error: (error as Error).message }));
    }
  }

  #relay(socket: WebSocket, user: Data, { channel, payload }: Data): void {
    const { id, socket: open } = this.#package.manifest;
    if (open === true && channel === `system.${id}`) {
      this.#broadcast({ type: "relay", channel, payload, userId: user._id }, socket);
    }
  }

  #read({ pack: id, ids }: Data): Data[] {
    const pack = this.#systemPacks.get(id) ?? this.#world.packs.get(id);
    if (!pack) throw new Error(`There is no compendium ${id}.`);
    return ids ? ids.flatMap((one: string) => pack.documents.get(one) ?? []) : [...pack.documents.values()];
  }

  #advance(delta: number, options: Data = {}): Data {
    if (!Number.isFinite(delta)) throw new Error("Time advances by a finite number of seconds.");
    return { worldTime: (this.#world.time += delta), delta, options };
  }

  #change(user: Data, request: Data): Data {
    switch (request.type) {
      case "write": {
        const operation: Operation = request.operation;
        return { operation, delta: write(this.#world, this.#package.manifest, user, operation) };
      }
      case "setting": {
        const { key, value } = request;
        if (!key.includes(".")) throw new Error(`"${key}" is not a setting.`);
        if (!key.endsWith(`@${user._id}`)) requireGM(user, `change the setting ${key}`);
        this.#world.settings[key] = value;
        return { key, value };
      }
      case "time":
        requireGM(user, "advance the clock");
        return this.#advance(request.delta, request.options);
      case "pack":
        requireGM(user, "manage compendia");
        return this.#managePack(request);
      default:
        throw new Error(`Unknown request "${request.type}".`);
    }
  }

  #managePack({ create, pack: id, locked, remove }: Data): Data {
    const { packs } = this.#world;
    if (create) {
      const metadata = { ...create, id: `world.${create.name}`, packageName: "world", packageType: "world" };
      const valid = /^[\w-]+$/.test(create.name ?? "") && Object.hasOwn(WORLD, create.type);
      if (!valid) throw new Error("A compendium needs a plain name and a document type.");
      if (packs.has(metadata.id)) throw new Error(`The compendium ${metadata.id} already exists.`);
      const pack = { metadata, locked: false, documents: new Map() };
      packs.set(metadata.id, pack);
      return describe(pack);
    }
    const pack = packs.get(id);
    if (!pack) throw new Error(`The compendium ${id} is not the world's, and cannot be changed.`);
    if (remove) packs.delete(id);
    else pack.locked = Boolean(locked);
    return { ...describe(pack), remove };
  }
}
