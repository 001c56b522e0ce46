import type { Operation } from "./documents.ts";
import { bareKey } from "./objects.ts";
import type { Data } from "./types.ts";

export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

/** A document's stored data, after that of each of its ancestors. */
export type Chain = { name: string; data: Data }[];

export interface Access {
  user: Data;
  chain: Chain;
  inPack: boolean;
  /** Stored data of a world document. */
  find: (name: string, id: string) => Data | undefined;
}

export const isGM = (user: Data): boolean => user.role >= 3;

const granted = (ownership: Data | undefined, user: Data): number =>
  ownership?.[user._id] ?? ownership?.default ?? LEVELS.NONE;

function tokenLevel(token: Data, { user, find }: Access): number {
  const base = find("Actor", token.actorId)?.ownership;
  return granted(token.actorLink ? base : { ...base, ...token.delta?.ownership }, user);
}

function combatantLevel(combatant: Data, access: Access): number {
  const token = access.find("Scene", combatant.sceneId)?.tokens?.find((t: Data) => t._id === combatant.tokenId);
  return tokenLevel(token ?? combatant, access);
}

export function ownershipLevel(access: Access): number {
  const { user, chain } = access;
  const [root, child] = chain;
  if (isGM(user)) return LEVELS.OWNER;
  if (!root || access.inPack) return LEVELS.OBSERVER;
  if (child?.name === "Token") return tokenLevel(child.data, access);
  if (child?.name === "MeasuredTemplate") return child.data.author === user._id ? LEVELS.OWNER : LEVELS.NONE;
  if (child?.name === "Region") return granted(child.data.ownership, user);
  if (child?.name === "Combatant") return combatantLevel(child.data, access);
  if (child?.name === "JournalEntryPage") {
    const own = child.data.ownership?.[user._id] ?? child.data.ownership?.default ?? LEVELS.INHERIT;
    if (own !== LEVELS.INHERIT) return own;
  }
  if (root.name === "User" ? root.data._id === user._id : root.data.author === user._id) return LEVELS.OWNER;
  if (["ChatMessage", "Combat", "User", "Folder"].includes(root.name)) return LEVELS.OBSERVER;
  return granted(root.data.ownership, user);
}

/** Where a player may write only some fields, those fields. */
const PLAYER_FIELDS: Record<string, string[]> = {
  User: ["hotbar", "flags", "character", "color"],
  Wall: ["ds"],
  Combat: ["round", "turn"],
  Combatant: ["initiative", "defeated", "flags", "system"],
};

/** Whether the user may make this write to the last document of the chain. */
export function mayWrite(access: Access, action: Operation["action"], changes: Data = {}): boolean {
  const { user, chain } = access;
  const target = chain.at(-1);
  if (isGM(user)) return true;
  if (!target || access.inPack) return false;
  const { name, data } = target;
  const owns = ownershipLevel(access) === LEVELS.OWNER;
  if (action !== "update") {
    if (chain.length === 1) return (name === "ChatMessage" || name === "Macro") && data.author === user._id;
    return owns && name !== "Token" && (name !== "Combatant" || action === "create");
  }
  const keys = Object.keys(changes)
    .map(bareKey)
    .filter((key) => key !== "_id");
  if (keys.some((key) => ["ownership", "author", "actorId", "delta"].includes(key))) return false;
  if (!keys.every((key) => PLAYER_FIELDS[name]?.includes(key) ?? true)) return false;
  // A player may open and close a door that is not locked.
  if (name === "Wall") return !!data.door && data.ds !== 2 && changes.ds !== 2;
  // The turn order is the system's to sort, so whose turn it is can be checked only in the browser.
  if (name === "Combat") return (data.combatants ?? []).some((c: Data) => combatantLevel(c, access) === LEVELS.OWNER);
  return owns;
}
