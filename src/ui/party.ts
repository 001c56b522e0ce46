/** Who can take part in something: the lists that dialogs offer. */
import { isStash } from "#host/stash.ts";
import { characterOf } from "#host/data/character.ts";
import { ask } from "#ui/forms/ask.ts";
import { chipsField, multiField, selectField, type Field, type Option } from "#ui/forms/field.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { actorsInPlay, selectedActors, targetedTokens, tokenOf } from "#host/foundry/scene.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf, type Ruleset, type RulesetId } from "#host/ruleset.ts";
import { mayTarget, knowsOf, nameOf, subjectOf } from "#host/subject.ts";
import { t } from "#host/text.ts";

type Game = Pick<Ruleset, "id"> | string | undefined;

const plays = (actor: Actor, wanted: Game): boolean => {
  const id = rulesetOf(actor)?.id;
  return id !== undefined && (!wanted || id === (typeof wanted === "string" ? wanted : wanted.id));
};

/** The world's heroes, of one ruleset or of all, by name. */
export const party = (ruleset?: Game): Actor[] =>
  game.actors
    .filter((actor) => plays(actor, ruleset) && Boolean(characterOf(actor)?.isHero))
    .sort((a, b) => a.name.localeCompare(b.name));

/** Whether an actor is kept from the players: its token is hidden, secret or out of their sight. */
export const isHidden = (actor: Actor): boolean => !knowsOf(subjectOf(actor), null);

/** The actors of a scene's tokens. One whose token is hidden is not at the table. */
export const shownIn = (scene: Scene | undefined): Actor[] => [
  ...new Set(scene?.tokens.contents.flatMap(({ hidden, actor }) => (!hidden && actor) || [])),
];

export const heroesIn = (scene: Scene | undefined, ruleset: Game): Actor[] =>
  shownIn(scene)
    .filter((actor) => plays(actor, ruleset) && characterOf(actor)?.isHero)
    .sort((a, b) => a.name.localeCompare(b.name));

/** Whom the narrator means by "the party": the heroes on a scene, or else on the viewed one, or else all. */
export function heroesAtHand(ruleset: Game, scene?: Scene): Actor[] {
  const placed = [scene, game.scenes.current].map((one) => heroesIn(one, ruleset)).find(({ length }) => length);
  return placed ?? party(ruleset).filter((actor) => !isHidden(actor));
}

/** Heroes, and whoever has a friendly token. */
export const isWithParty = (actor: Actor): boolean =>
  Boolean(characterOf(actor)?.isHero) ||
  (tokenOf(actor) ?? actor.prototypeToken).disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;

const PLACES = ["combat", "scene", "party", "world"] as const;

/** The actors of a ruleset that this user knows of, each with its place, nearest first and then by name. */
function placedActors(ruleset: Game): { actor: Actor; place: (typeof PLACES)[number] }[] {
  const all = actorsInPlay().filter((actor) => plays(actor, ruleset) && !isStash(actor));
  // An actor whose copies are in play is only their model, and not a creature itself.
  const moulds = new Set(all.filter(({ isToken }) => isToken).map(({ id }) => id));
  const fighters = new Set(game.combat?.combatants.map(({ actor, visible }) => visible && actor?.uuid));
  const placed = all.flatMap((actor) => {
    if (!actor.isToken && moulds.has(actor.id) && !actor.prototypeToken.actorLink) return [];
    const [token, fights] = [tokenOf(actor), fighters.has(actor.uuid)];
    if (!mayTarget(actor)) return [];
    const place = PLACES[[fights, token, characterOf(actor)?.isHero, true].findIndex(Boolean)] ?? "world";
    return { actor, place, name: nameOf(subjectOf(actor)) };
  });
  const { compare } = new Intl.Collator(t("Locale"), { numeric: true });
  return placed.sort((a, b) => PLACES.indexOf(a.place) - PLACES.indexOf(b.place) || compare(a.name, b.name));
}

/** The actors of a ruleset that this user knows of: the combat's first, then the scene's, the party and the rest. */
export const knownActors = (ruleset?: Game): Actor[] => placedActors(ruleset).map(({ actor }) => actor);

/** Options whose values are UUIDs, named as on the cards. Namesakes that are not copies are told apart too. */
export function actorOptions(actors: readonly Actor[]): Option[] {
  const options = actors.map((actor) => ({ value: actor.uuid, label: nameOf(subjectOf(actor)) }));
  return options.map(({ value, label }) => {
    const namesakes = options.filter((other) => other.label === label).map((other) => other.value);
    return { value, label: namesakes.length > 1 ? `${label} (${namesakes.sort().indexOf(value) + 1})` : label };
  });
}

/** A ruleset's actors from actors, tokens or UUIDs, each once; the user's targets on the map unless given. */
export function readTargets(ruleset: RulesetId, given: unknown = targetedTokens()): Actor[] {
  const actors = (given instanceof Set ? [...given] : [given].flat()).map((one) => {
    const named = one as { actor?: Actor; uuid?: string } | null;
    const actor = actorAt(named?.actor?.uuid ?? named?.uuid ?? one);
    if (!actor) throw new Refusal("Party.NoSuchTarget");
    if (plays(actor, ruleset)) return actor;
    throw new Refusal("Party.OtherRuleset", { name: nameOf(subjectOf(actor)), ruleset: t(`Ruleset.${ruleset}`) });
  });
  return [...new Set(actors)];
}

/** More actors than this, out of the combat, the scene and the party, would bury those at hand. */
const FEW = 6;

/** A field for picking an actor's targets with or without a map. Those already chosen come first, and ticked. */
export function targetChoice(
  actor: Actor,
  chosen: Actor[] = targetedTokens().flatMap((token) => token.actor ?? []),
  { self = false } = {},
): Field {
  const known = placedActors(rulesetOf(actor));
  const atHand = known.some((one) => one.actor !== actor && (one.place === "combat" || one.place === "scene"));
  const near = known.filter(({ place }) => place !== "world");
  const offered = (atHand && known.length - near.length > FEW ? near : known).map((one) => one.actor);
  const others = offered.filter((one) => (self || one !== actor) && !chosen.includes(one));
  // What cannot be used on oneself is an attack, so the other side comes first.
  const isAlly = (one: Actor): number => Number(isWithParty(one) === isWithParty(actor));
  if (!self) others.sort((a, b) => isAlly(a) - isAlly(b));
  const ticked = chosen.map(({ uuid }) => uuid);
  return multiField("targets", "Party.Targets", ticked, actorOptions([...chosen, ...others]));
}

/** The table follows a player's character through harm; an NPC's, or a hidden one's, is the narrator's business. */
export const harmMode = (actor: Actor): Mode =>
  actor.hasPlayerOwner || (characterOf(actor)?.isHero && !isHidden(actor)) ? "public" : "gm";

/** Which of some actors this user acts with: the only one owned, the selected one, or their own; else it asks. */
export async function actingActor(candidates: readonly Actor[]): Promise<Actor | null> {
  const owned = candidates.filter(({ isOwner }) => isOwner);
  if (!owned.length) throw new Refusal("Party.NoneYours");
  const hints = [...selectedActors(), game.user.isGM ? null : game.user.character];
  return hints.find((actor) => actor && owned.includes(actor)) ?? askActor(t("Party.Who"), "Party.Character", owned);
}

/** One of some actors, the first by default. With only one there is nothing to ask. */
export async function askActor(title: string, label: TextKey, actors: readonly Actor[]): Promise<Actor | null> {
  const [first = null, second] = actors;
  if (!first || !second) return first;
  const field = actors.length > FEW ? selectField : chipsField;
  return ask({
    title,
    ruleset: rulesetOf(first)?.id,
    fields: [field("actor", label, first.uuid, actorOptions(actors), { wide: true })],
    buttons: { ok: t("Dialog.Continue") },
    read: (values) => actors.find(({ uuid }) => uuid === values.text("actor")) ?? first,
  });
}
