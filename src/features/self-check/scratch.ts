/** What the probes share: their verdicts, and documents that no player can see and that are all deleted afterwards. */
import { characterOf, type CharacterModel } from "#host/data/character.ts";
import { editSource, flagOf, write } from "#host/foundry/documents.ts";
import { rulesets } from "#host/ruleset.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { t } from "#host/text.ts";

/** Tries one thing that we rely on, and throws if Foundry does otherwise. */
export type Probe = (scratch: Scratch) => Promise<void>;

/** Thrown by a probe that cannot be tried now. Its message says why, in the user's language. */
export class Skipped extends Error {}

export function same(what: string, found: unknown, expected: unknown): void {
  const [is, wanted] = [found, expected].map((value) => JSON.stringify(value));
  if (is !== wanted) throw new Error(`${what}: ${is} ≠ ${wanted}`);
}

/** Waits up to three seconds for something that Foundry does in its own time. */
export async function until<T>(what: string, find: () => T): Promise<NonNullable<T>> {
  for (let tries = 0; tries < 60; tries++) {
    const found = find();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`${what}: ${t("SelfCheck.Late")}`);
}

/** An update that sets off none of the game's rules. */
export const put = (actor: Actor, data: Data): Promise<unknown> =>
  write(actor, data, { [SYSTEM_ID]: { planned: true } });

export const dataOf = (actor: Actor): CharacterModel => characterOf(actor) as CharacterModel;

export const actorType = (isHero: boolean): string =>
  Object.entries(rulesets[0]?.actors ?? {}).find(([, model]) => model.prototype.isHero === isHero)?.[0] ?? "";

export const anItem = (data: Data = {}): Data => ({
  name: "A",
  type: Object.keys(rulesets[0]?.items ?? {})[0],
  ...data,
});

export class Scratch {
  private closed = false;
  private readonly undoing: (() => unknown)[] = [];

  /** Creates a document, marked as this user's scratch. */
  async create<T>(kind: { create(data: never): Promise<T | undefined> }, data: Data): Promise<NonNullable<T>> {
    // A probe that ran out of time may still be going.
    if (this.closed) throw new Error(t("SelfCheck.Late"));
    const flags = { [SYSTEM_ID]: { scratch: game.user.id } };
    // The cast: the League's types know only the sub-types and flags declared to them at compile time.
    const created = await kind.create({ name: t("SelfCheck.Title"), flags, ...data } as never);
    if (!created) throw new Error(t("SelfCheck.NotCreated"));
    return created;
  }

  /** A character with 10 of 20 health. */
  async actor(isHero: boolean, data: Data = {}): Promise<Actor> {
    const system = { health: { value: 10, override: 20 } };
    return this.create<Actor>(foundry.documents.Actor.implementation, { type: actorType(isHero), system, ...data });
  }

  /** A scene that nobody views. Foundry would activate a world's first. */
  async scene(): Promise<Scene> {
    const hook = Hooks.on("preCreateScene", (scene) => {
      if (flagOf(scene, "scratch")) editSource(scene, { active: false });
    });
    this.later(() => Hooks.off("preCreateScene", hook));
    return this.create<Scene>(foundry.documents.Scene.implementation, { active: false, navigation: false });
  }

  /** A card about an actor, which only this user sees. It has no rolls, since others would be told of those. */
  card(actor: Actor, state: Data): Promise<ChatMessage> {
    const subject = { uuid: actor.uuid, name: actor.name, img: actor.img ?? "", masked: false };
    const system = { subject, state: { kind: "healing", amount: 1, penetrating: false, targets: [subject], ...state } };
    const data = { type: "core-change", whisper: [game.user.id], system };
    return this.create<ChatMessage>(foundry.documents.ChatMessage.implementation, data);
  }

  later(undo: () => unknown): void {
    this.undoing.unshift(undo);
  }

  /** Removes all of this user's scratch, that of an interrupted check included. Gives what could not be removed. */
  async clear(): Promise<string[]> {
    this.closed = true;
    const all = [...game.messages, ...game.combats, ...game.scenes, ...game.actors];
    const own = all.filter((document) => flagOf(document, "scratch") === game.user.id);
    for (const undo of [...this.undoing, ...own.map((document) => () => document.delete())]) {
      await (async () => undo())().catch(console.warn);
    }
    return own.map(({ uuid }) => uuid).filter((uuid) => foundry.utils.fromUuidSync(uuid as never));
  }
}
