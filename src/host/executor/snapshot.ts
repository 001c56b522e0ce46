/** From documents to the engine's plain data. */
import { characterOf } from "#host/data/character.ts";
import { ItemModel } from "#host/data/item.ts";
import type { Change, Step } from "#engine/change.ts";
import type { Character, Effect, EffectFlags, Possession, Stored } from "#engine/character.ts";
import type { Game } from "#engine/game.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import type { Clock } from "#engine/time.ts";
import { actorAt, flagOf, valueAt } from "#host/foundry/documents.ts";
import { changesOf } from "#host/foundry/effects.ts";
import { ownerUuid } from "#host/owner.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf, rulesets, type Ruleset } from "#host/ruleset.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { alliesAtTable } from "./allies.ts";
import { fights } from "./fights.ts";

/** Foundry edits stored data in place, so a snapshot needs a copy. */
const copyOf = <T>(value: unknown): T => foundry.utils.deepClone(value ?? {}) as T;

/** Format 1 named the moment at which an effect expires, where there is now a timer. */
export function effectFlags(document: { flags?: object }): EffectFlags {
  const flags = copyOf<EffectFlags>(valueAt(document, `flags.${SYSTEM_ID}`));
  // It also named the card that set an effect as its source.
  if (typeof flags.source === "string") Object.assign(flags, { card: flags.source, source: null });
  // A power that is kept up had `upkeep`, and what lasted by it had `upheld`: "<holder> <upkeep>".
  if (typeof flags.upkeep === "string") flags.key ??= flags.upkeep;
  const [who, key] = typeof flags.upheld === "string" ? flags.upheld.split(" ") : [];
  if (who && key) flags.source ??= { who, key };
  if (typeof flags.expires !== "number" || flags.timer) return flags;
  return { ...flags, timer: { left: 1, unit: "second", at: flags.expires - 1, world: game.world.id } };
}

export const readEffect = (effect: ActiveEffect): Effect => ({
  id: effect.id ?? "",
  name: effect.name,
  img: effect.img ?? undefined,
  active: effect.active,
  statuses: [...effect.statuses],
  changes: changesOf(effect),
  flags: effectFlags(effect),
});

export function readItem(item: Item): Possession {
  const data: unknown = item.system;
  return {
    id: item.id ?? "",
    name: item.name,
    img: item.img ?? undefined,
    type: item.type,
    active: !(data instanceof ItemModel) || data.isActive,
    changes: item.effects.contents.flatMap((effect) => (effect.transfer && !effect.disabled ? changesOf(effect) : [])),
    system: copyOf<Data>(item._source.system),
    flags: copyOf(valueAt(item, `flags.${SYSTEM_ID}`)),
  };
}

/** False if its preparation threw, which Foundry only logs. With no maxima it would be played as if at 0 health. */
export const isPrepared = (actor: Actor | null): actor is Actor => Boolean(characterOf(actor)?.health.terms);

/** An actor as a game's rules take it, or a refusal if it is not of that game. */
export function readCharacter<C extends Character>(rules: Game<C>, actor: Actor | null | undefined): C {
  const model = characterOf(actor);
  if (!actor || !model || rulesetOf(actor)?.game !== rules) throw new Refusal("Party.NoSuchTarget");
  if (!isPrepared(actor)) throw new Refusal("Fault.Unplayable");
  model.copy ??= {
    id: actor.uuid,
    type: actor.type,
    name: actor.name,
    hero: model.isHero,
    owner: ownerUuid(actor),
    system: copyOf<Stored>(actor._source.system),
    items: actor.items.contents.sort((a, b) => a.sort - b.sort).map(readItem),
    effects: actor.effects.map(readEffect),
  };
  // The cast: the ruleset's models store and prepare what its game reads.
  return { ...model.copy, played: actor.hasPlayerOwner, numbers: model.engineNumbers } as C;
}

const rulesetWith = (rules: Game): Ruleset => rulesets.find((one) => one.game === rules) as Ruleset;

/** The world's clock. A character's is `clockOf` its snapshot. */
export const worldClock = (rules: Game, settings = rulesetWith(rules).settings()): Clock => ({
  now: game.time.worldTime,
  world: game.world.id,
  turnSeconds: rules.turnSeconds(settings),
});

/** The present, with those of some actors (or UUIDs) that are of a game, the sources of their effects, and those on whom they keep one up. */
export function snapshotOf<C extends Character, S>(
  rules: Game<C, S>,
  involved: Iterable<Actor | string | null | undefined>,
  { fight, arrived }: { fight?: string; arrived?: boolean } = {},
): Snapshot<C, S> {
  const characters = new Map<string, C>();
  const include = (given: Actor | string | null | undefined): void => {
    const actor = typeof given === "string" ? actorAt(given) : given;
    if (!actor || characters.has(actor.uuid) || rulesetOf(actor)?.game !== rules) return;
    const character = readCharacter(rules, actor);
    characters.set(character.id, character);
    for (const { flags } of character.effects) namedIn(flags).forEach(include);
  };
  for (const one of involved) include(one);
  const settings = rulesetWith(rules).settings() as S;
  const alliesOn = alliesAtTable((actor) =>
    rulesetOf(actor)?.game === rules && isPrepared(actor) ? readCharacter(rules, actor) : undefined,
  );
  return { characters, fights: fights(fight), clock: { ...worldClock(rules, settings), arrived }, settings, alliesOn };
}

/** Whoever time or another character can act on: the world's actors, fighters, the scene's tokens, and any token with an effect. */
export function everyone(): Actor[] {
  const found = new Set<Actor | null>(game.actors);
  for (const scene of game.scenes) {
    for (const token of scene.tokens) {
      const effects = (valueAt(token._source, "delta") as Data | null)?.effects as unknown[] | undefined;
      if (!token.actorLink && (scene === game.scenes.current || effects?.length)) found.add(token.actor);
    }
  }
  for (const combat of game.combats) for (const { actor } of combat.combatants) found.add(actor);
  return playable([...found]);
}

/** Whether an actor, or anyone whom a snapshot of it would bring in, is not prepared. */
function leadsToFault(actor: Actor, seen = new Set<Actor>()): boolean {
  if (seen.has(actor)) return false;
  seen.add(actor);
  const named = actor.effects.contents.map(effectFlags).flatMap(namedIn);
  return !isPrepared(actor) || named.flatMap((who) => actorAt(who) ?? []).some((one) => leadsToFault(one, seen));
}

/** An effect's rules may act in the name of whoever left it. */
const namedIn = ({ source, keeps, rules, user }: EffectFlags): (string | undefined)[] => [
  source?.who,
  rules && user,
  ...(keeps ?? []),
];

/** Those whom the clock and the tracker can play. One who is at fault waits, with those tied to it, and holds up no others. */
export const playable = (actors: readonly (Actor | null)[]): Actor[] =>
  actors.filter(isPrepared).filter((actor) => !isDependent(actor) || !leadsToFault(actor));

const isDependent = ({ effects }: Actor): boolean =>
  effects.some((effect) => Boolean(flagOf(effect, "source") ?? flagOf(effect, "upheld")));

function sourceOf(one: Change | Step): string | undefined {
  if (one.op === "status") return one.effect?.flags?.source?.who;
  return "data" in one && one.name === "ActiveEffect" ? one.data.flags?.source?.who : undefined;
}

/** The sources of the effects that some changes or steps may bring. Left out of a snapshot, they would count as gone. */
export const sourcesIn = (all: readonly (Change | Step)[]): Actor[] =>
  all.flatMap((one) => actorAt(sourceOf(one)) ?? []);

/** Those who hold an effect whose source is another character. */
export const dependents = (): Actor[] => everyone().filter(isDependent);
