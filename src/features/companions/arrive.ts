/** Brings one effect's creatures into the world, on to the map and into the fight. Each step makes only what is missing. */
import { stableId, withValue } from "#engine/json.ts";
import { creatureName, withNumbers, type Summoned } from "#engine/powers/summon.ts";
import type { Effect } from "#engine/character.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { flagOf, write } from "#host/foundry/documents.ts";
import { isConcealed } from "#host/foundry/sight.ts";
import { combatOf } from "#host/foundry/scene.ts";
import { freePlaces } from "#host/foundry/room.ts";
import { centreOf, levelOf } from "#host/foundry/walls.ts";
import { warn } from "#host/notices.ts";
import type { SummonMark } from "#host/owner.ts";
import type { Ruleset } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import { bornTo, whereabouts } from "./control.ts";
import type { Departed } from "./recall.ts";
import { castFrom } from "./moulds.ts";

function actorData(summoner: Actor, effect: Effect, creature: Summoned, mould: Data): Departed["actor"] {
  const { id, kind, obeys, numbers } = creature;
  const wild = { ownership: {}, flags: {}, disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL };
  const { ownership, flags, disposition } = obeys ? bornTo(summoner) : wild;
  const [name, img] = [creatureName(creature), mould.img ?? effect.img];
  const summoned: SummonMark = { id, kind, by: summoner.uuid, effect: effect.id };
  const look = (mould.prototypeToken ?? { texture: { src: img } }) as Data;
  // The creature of one who keeps its name from the players keeps its own.
  const { displayName } = whereabouts(summoner) ?? summoner.prototypeToken;
  const token = { ...look, name, disposition, displayName, actorLink: true };
  const system = withNumbers(mould.system as Data, numbers);
  return {
    ...mould,
    ...{ _id: id, name, img, ownership, system },
    prototypeToken: withValue(token, "sight.enabled", obeys && summoner.hasPlayerOwner),
    flags: { [SYSTEM_ID]: { ...flags, summoned } },
  };
}

/** The creatures as they first come. The narrator is told of whatever their rule names that is gone. */
export async function newcomers(
  ruleset: Ruleset,
  summoner: Actor,
  effect: Effect,
  creatures: readonly Summoned[],
): Promise<Departed[]> {
  const made: Departed[] = [];
  for (const kind of new Set(creatures.map((one) => one.kind))) {
    const alike = creatures.filter((one) => one.kind === kind);
    const { data, missing } = await castFrom(ruleset, (alike[0] as Summoned).mould);
    for (const name of missing) warn(t(data ? "Summon.MissingItem" : "Summon.Missing", { power: effect.name, name }));
    if (data) made.push(...alike.map((one) => ({ actor: structuredClone(actorData(summoner, effect, one, data)) })));
  }
  return made;
}

const MARK = { [SYSTEM_ID]: { summoned: true } };

const tokenIn = (scene: Scene | null | undefined, { id }: Actor): TokenDocument | undefined =>
  scene?.tokens.find(({ actorId }) => actorId === id);

/** Those of a hidden summoner are hidden too. */
async function placeTokens(host: TokenDocument, actors: readonly Actor[], coming: readonly Departed[]): Promise<void> {
  const scene = host.parent;
  if (!scene) return;
  const absent = actors.filter((actor) => !tokenIn(scene, actor));
  const drafts = await Promise.all(absent.map((actor) => actor.getTokenDocument({}, { parent: scene })));
  const level = levelOf(host);
  const places = freePlaces(scene, drafts, { near: centreOf(host), level, hidden: host.hidden });
  const data = drafts.map((draft, at) => {
    const last = coming.find(({ actor }) => actor._id === draft.actorId)?.place;
    const { x, y, hidden } = last?.scene === scene.id ? last : { ...places[at], hidden: isConcealed(host) };
    const own = { x, y, hidden, elevation: host.elevation, flags: MARK, ...(level && { level }) };
    return foundry.utils.mergeObject(draft.toObject() as Data, own);
  });
  // The cast, here and below: the League's types cannot check data that is put together at run time.
  if (data.length) await scene.createEmbeddedDocuments("Token", data as never[]);
}

/** Less than any tie that is rolled can differ by. */
const JUST_AFTER = 0.01;

/** They act right after their summoner. */
async function joinFight(summoner: Actor, actors: readonly Actor[], scene: Scene | null | undefined): Promise<void> {
  const isSummoner = ({ actor }: Combatant): boolean => actor === summoner;
  const combat = combatOf(summoner) ?? game.combats.find(({ combatants }) => combatants.some(isSummoner));
  const leader = combat?.combatants.find(isSummoner);
  if (!combat || !leader) return;
  const rolled = (flagOf(leader, "ties") ?? []) as number[];
  // A typed initiative has no ties to come after.
  const own = rolled.length ? rolled : [0];
  if (!rolled.length) await write(leader, { [`flags.${SYSTEM_ID}.ties`]: own }, { turnEvents: false });
  const ties = own.map((tie, at) => (at === own.length - 1 ? tie - JUST_AFTER : tie));
  const absent = actors.filter(({ id }) => !combat.combatants.some(({ actorId }) => actorId === id));
  // The tracker breaks a full tie by id, so these keep the creatures in the order of their numbers.
  const ids = actors.map(({ id }) => stableId(`${id} fights`)).sort();
  const data = absent.map((actor) => {
    const token = tokenIn(scene, actor);
    return {
      ...{ _id: ids[actors.indexOf(actor)], actorId: actor.id, tokenId: token?.id, sceneId: token?.parent?.id },
      initiative: leader.initiative,
      hidden: leader.hidden || Boolean(token?.hidden),
      flags: { [SYSTEM_ID]: { summoned: true, ties } },
    };
  });
  const options = { keepId: true, turnEvents: false };
  if (data.length) await combat.createEmbeddedDocuments("Combatant", data as never[], options as never);
}

export async function arrive(summoner: Actor, coming: readonly Departed[]): Promise<void> {
  const absent = coming.map(({ actor }) => actor).filter(({ _id }) => !game.actors.has(_id));
  if (absent.length) await foundry.documents.Actor.implementation.createDocuments(absent as never[], { keepId: true });
  const actors = coming.flatMap(({ actor }) => game.actors.get(actor._id) ?? []);
  const host = whereabouts(summoner);
  if (host) await placeTokens(host, actors, coming);
  await joinFight(summoner, actors, host?.parent);
}
