/** Actors that other systems exported. Their JSON may hold anything, so it is read only through these. */
import { MAX_CREATURES } from "./numbers.ts";
import { refuse, type Refusal } from "./result.ts";

/** Something that a sheet of ours has no place for. */
export interface Lost {
  code: "effect" | "item" | "modifier" | "formula" | "mode" | "field";
  name: string;
}

export interface ForeignItem {
  name: string;
  /** Our type, and the data of an item that the compendium lacks. */
  type: string;
  system: Record<string, unknown>;
}

/** What an export has beside what a stat block would. All rich text is still the other system's HTML. */
export interface Foreign {
  system: string;
  kind?: "hero" | "npc";
  img: string;
  concept: string;
  story: string[];
  secrets: string[];
  /** As a block would print it. */
  money: string;
  /** Fields of our actor's `system`. */
  fields: Record<string, unknown>;
  items: ForeignItem[];
  /** Each item's description. `type` tells a spell from the trait of the same name. */
  texts: { name: string; html: string; type?: string }[];
  lost: Lost[];
}

const MAX_ITEMS = 500;

export const valueIn = (data: unknown, path: string): unknown =>
  path.split(".").reduce<unknown>(
    // The cast: it is an object with that key.
    (part, key) =>
      part && typeof part === "object" && Object.hasOwn(part, key) ? (part as Record<string, unknown>)[key] : undefined,
    data,
  );

export function textIn(data: unknown, path: string): string {
  const value = valueIn(data, path);
  return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
}

/** A whole number, which may be stored as text. */
export function numberIn(data: unknown, path: string): number | undefined {
  const text = textIn(data, path).replace(/\s/g, "");
  return /^[+-]?\d{1,9}$/.test(text) ? Number(text) : undefined;
}

/** The members of a list, or of an object that stands for one. */
export function listIn(data: unknown, path: string): unknown[] {
  const value = valueIn(data, path);
  return value && typeof value === "object" ? Object.values(value).filter(Boolean).slice(0, MAX_ITEMS) : [];
}

export const within = (value: number | undefined, min: number, max: number, usual = min): number =>
  Math.max(min, Math.min(max, value ?? usual));

/** Whether an actor is a system's: it has that system's shape, and names no other. */
export function isFrom(actor: unknown, system: string, shape: string): boolean {
  const paths = ["_stats.systemId", "_stats.exportSource.systemId", "flags.exportSource.system"];
  const named = paths.map((path) => textIn(actor, path)).find(Boolean);
  return (named ?? system) === system && valueIn(actor, `system.${shape}`) !== undefined;
}

/** What every export has. A picture that came with the other system or with Foundry is not the character's own. */
export function foreignOf(actor: unknown, system: string): Foreign {
  const img = textIn(actor, "img");
  const own = /^(?!systems\/|icons\/svg\/)(?:https?:\/\/)?[^:]+\.(?:png|jpe?g|webp|gif|svg|avif)$/i.test(img);
  const lists = { story: [], secrets: [], items: [], lost: [] };
  return { system, img: own ? img : "", concept: "", money: "", fields: {}, texts: [], ...lists };
}

const looksLikeJson = (text: string): boolean => /^(?:\[\s*)?\{\s*["}]|^\[[\d"\s,]*\]$/.test(text);

/** What chats and forums put around code. Within a line, a fence may be part of a JSON string. */
const FENCE = /^[ \t]{0,8}(?:`{1,4}|~{3,4})[a-z5]{0,12}|(?:`{1,4}|~{3,4})[ \t\r]{0,8}$|\[\/?code(?:=\w{1,12})?\]/gim;

/** The actors of a JSON text, which holds one or a list, bare or in code fences. Null if it does not try to be JSON. */
export function readJson(text: string): unknown[] | Refusal | null {
  const parts = looksLikeJson(text.trim()) ? [text] : text.split(FENCE, 2 * MAX_CREATURES + 3);
  const sources = parts.map((part) => part.trim()).filter(looksLikeJson);
  if (!sources.length) return null;
  try {
    const actors: unknown[] = sources.flatMap((source) => JSON.parse(source));
    return !actors.length
      ? refuse({ code: "other-json" })
      : actors.length > MAX_CREATURES
        ? refuse({ code: "too-many" })
        : actors;
  } catch {
    return refuse({ code: "broken-json" });
  }
}
