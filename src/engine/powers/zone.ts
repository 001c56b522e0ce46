/**
 * Zones and auras. One is an effect on its user. Each who is inside holds an effect that hangs on it, which the host
 * adds and removes as tokens move. So the rules need no map, and with none whoever was ticked stays inside.
 */
import { addEffect, endEffect, tag, type Change } from "#engine/change.ts";
import type { Character, Effect } from "#engine/character.ts";
import type { Write } from "#engine/play.ts";
import type { Asking, Result } from "#engine/procedure.ts";
import { fightOf, tallied, type Snapshot, type Tally } from "#engine/snapshot.ts";
import type { Chain } from "./chain.ts";
import { contestTallies } from "./contest.ts";
import { ruleContext } from "./held.ts";
import { outlastsUse } from "./idle.ts";
import { insideEffect, landing, returning } from "./landing.ts";
import { beginUse, fitsUse, resist, type Use, type Zone } from "./use.ts";
import type { RuleContext, Vocabulary } from "./vocabulary.ts";

/** A zone with whoever holds it. */
export interface HeldZone {
  user: Character;
  effect: Effect;
  zone: Zone;
}

export const zonesOf = (user: Character): HeldZone[] =>
  user.effects.flatMap((effect) =>
    effect.active && effect.flags.zone ? { user, effect, zone: effect.flags.zone } : [],
  );

const hangsOn = ({ flags: { inside, source } }: Effect, { user, zone }: HeldZone): boolean =>
  Boolean(inside) && source?.who === user.id && source.key === zone.key;

const enteredTag = ({ user, zone }: HeldZone): string => `entered:${user.id} ${zone.key}`;

/** What a character's being in some zones and out of others changes, if anything. */
export function crossings(character: Character, within: readonly HeldZone[], without: readonly HeldZone[]): Change[] {
  const left = character.effects.filter((effect) => without.some((held) => hangsOn(effect, held)));
  const powers = character.effects.flatMap((one) => (one.flags.inside && !left.includes(one) ? one.flags.power : []));
  const changes = left.map(endEffect);
  for (const held of within) {
    const { user, effect, zone } = held;
    if (powers.includes(zone.power)) continue;
    powers.push(zone.power);
    const from = { name: effect.name, img: effect.img, user: user.id, maker: effect.flags.maker };
    changes.push(addEffect(insideEffect(from, zone)), tag(enteredTag(held)));
  }
  return changes;
}

const turnName = (snapshot: Snapshot, who: string, { power }: Zone): string =>
  `zone ${power} ${fightOf(snapshot, who)?.reached}`;

/** Counts that a zone has acted on a use's targets in the turn that is being played. */
export const zoneTallies = (snapshot: Snapshot, { zone, targets }: Use): Tally[] =>
  targets.flatMap(({ who }) =>
    zone && fightOf(snapshot, who) ? { who, name: turnName(snapshot, who, zone), count: 1 } : [],
  );

/** A zone that is about to act on someone. */
export interface Meeting extends HeldZone {
  context: RuleContext;
  target: Character;
}

function meeting(
  vocabulary: Vocabulary,
  snapshot: Snapshot,
  held: HeldZone,
  target: Character,
  entered: boolean,
): Meeting[] {
  const { user, effect, zone } = held;
  const lasting = zone.rule.do.filter((word) => outlastsUse(vocabulary.of("do", word), word));
  // What lasts and is not resisted is already there.
  if (!entered && !zone.rule.resisted && lasting.length === zone.rule.do.length) return [];
  // Whoever steps out and in again in one turn gets back only what lasts.
  const isAgain = entered && tallied(snapshot, target.id, turnName(snapshot, target.id, zone)) > 0;
  const rule = {
    ...zone.rule,
    if: [],
    cost: [],
    do: isAgain ? lasting : zone.rule.do,
    until: { type: "lifted" },
  };
  const holder = { id: effect.id, type: "", name: effect.name, img: effect.img, level: 1 };
  const moment = { snapshot, self: user, other: target, moment: "use" };
  const context = ruleContext(vocabulary, moment, { key: zone.key, rule, holder });
  const fits = fitsUse(vocabulary, snapshot, { ...zone, user: user.id }, target.id);
  return rule.do.length && fits ? [{ ...held, context, target }] : [];
}

/** The zones that a write has a character enter, or start a turn in. */
export function zonesMet(vocabulary: Vocabulary, snapshot: Snapshot, { after, tags }: Write): Meeting[] {
  const target = snapshot.characters.get(after.id);
  if (!target || tags.includes("undo")) return [];
  return target.effects.flatMap((effect) => {
    const user = effect.active && effect.flags.inside && snapshot.characters.get(effect.flags.source?.who ?? "");
    const held = user && zonesOf(user).find((one) => hangsOn(effect, one));
    if (!held) return [];
    const entered = tags.includes(enteredTag(held));
    return entered || tags.includes("turnStart") ? meeting(vocabulary, snapshot, held, target, entered) : [];
  });
}

/** Plays a zone on one character, who resists at once, under the keys `use<index>` and `back<index>`. */
export function* playZone(
  { context, zone, effect, target }: Meeting,
  chain: Chain,
  index: number,
): Asking<Result<Use>> {
  const { vocabulary, snapshot } = context;
  const begun = yield* beginUse(context, [target.id], chain);
  const own = { ...begun, key: zone.power, maker: effect.flags.maker, against: zone.against, zone };
  const use = yield* resist(vocabulary, snapshot, own, 0);
  const changes = [
    { who: target.id, key: `use${index}`, changes: landing(vocabulary, snapshot, use, 0) },
    { who: use.user, key: `back${index}`, changes: returning(vocabulary, snapshot, use, 0) },
  ];
  const tallies = [...zoneTallies(snapshot, use), ...contestTallies(use.targets)];
  return { outcome: use, changes: changes.filter((one) => one.changes.length), tallies };
}
