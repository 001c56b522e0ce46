import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { startTable } from "../../../sandbox/server/main.ts";

const MANIFEST = {
  id: "toy",
  version: "1.0.0",
  socket: true,
  initiative: "1d6",
  documentTypes: { Actor: { hero: {} }, Item: { gear: {} } },
};

/** A scratch folder holding a package that has nothing but a manifest. */
export function scratch(manifest = {}) {
  const folder = mkdtempSync(join(tmpdir(), "table-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const dist = join(folder, "dist");
  mkdirSync(dist);
  writeFileSync(join(dist, "system.json"), JSON.stringify({ ...MANIFEST, ...manifest }));
  return { folder, dist };
}

export async function open(options = {}) {
  const table = await startTable({ port: 0, ...options, dist: options.dist ?? scratch().dist });
  onTestFinished(() => table.close());
  return table;
}

function registerToySystem({ foundry, CONFIG }, seen) {
  const { ArrayField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;
  CONFIG.ActiveEffect.legacyTransferral = false;
  CONFIG.time.roundTime = 15;
  CONFIG.Actor.dataModels.hero = class extends foundry.abstract.TypeDataModel {
    static defineSchema() {
      return {
        might: new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 9, initial: 1 }),
        notes: new ObjectField(),
        moves: new ArrayField(new SchemaField({ name: new StringField({ required: true }) })),
      };
    }
    static migrateData(source) {
      if ("brawn" in source) source.might = source.brawn;
      return source;
    }
    prepareDerivedData() {
      this.lift = this.might * 10;
    }
  };
  CONFIG.Combat.documentClass = class extends foundry.documents.Combat {
    async _onStartTurn({ name }) {
      seen.push(`start ${name}`);
    }
    async _onEndTurn({ name }) {
      seen.push(`end ${name}`);
    }
  };
}

/** Joins with a fresh copy of the table's core, as a browser would, and gives that copy's globals. */
export async function sit(table, user, generation = 14) {
  const before = new Set(Object.keys(globalThis));
  const stored = new Map();
  vi.stubGlobal("WebSocket", WebSocket);
  vi.stubGlobal("location", new URL(table.url));
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key) ?? null, setItem: stored.set.bind(stored) });
  vi.resetModules();
  const { installCore, startGame } = await import("../../../sandbox/client/core/index.ts");
  installCore(generation);
  const seat = { ...globalThis, seen: [] };
  seat.Hooks.once("init", () => registerToySystem(seat, seat.seen));
  await startGame({ user, renderUi() {} });
  onTestFinished(() => {
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
    // `ui` stays, because the closing connection still reports to it.
    for (const key of Object.keys(globalThis)) if (!before.has(key) && key !== "ui") delete globalThis[key];
  });
  return seat;
}

export const hero = (seat, data = {}) => seat.Actor.create({ name: "Iara", type: "hero", ...data });

export async function place(seat, actor, data = {}) {
  const [token] = await seat.canvas.scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument(data)]);
  return token;
}
