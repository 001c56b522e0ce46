/** Who can take part in something: the lists that dialogs offer. */
import { characterOf } from "./data/character.ts";
import { ask } from "./forms/ask.ts";
import { chipsField, multiField, type Field, type Option } from "./forms/field.ts";
import { actorAt } from "./foundry/documents.ts";
import { actorsInPlay, selectedActors, targetedTokens, tokenOf } from "./foundry/scene.ts";
import type { Mode } from "./foundry/visibility.ts";
import { Refusal } from "./notices.ts";
import { rulesetOf, type Ruleset, type RulesetId } from "./ruleset.ts";
import { nameOf, subjectOf } from "./subject.ts";
import { t } from "./text.ts";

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

/** The actors of a ruleset that this user knows of: heroes, tokens in sight, and sheets that they may open. */
export function knownActors(ruleset?: Game): Actor[] {
  const all = actorsInPlay().filter((actor) => plays(actor, ruleset));
  // An actor whose copies are in play is a mould, not a creature.
  const moulds = new Set(all.filter(({ isToken }) => isToken).map(({ id }) => id));
  return all.filter((actor) => {
    if (!actor.isToken && moulds.has(actor.id) && !actor.prototypeToken.actorLink) return false;
    const token = tokenOf(actor);
    return game.user.isGM || characterOf(actor)?.isHero || (token ? !token.hidden : actor.visible);
  });
}

/** Options whose values are UUIDs, named as this user may see them. Namesakes are numbered. */
export function actorOptions(actors: readonly Actor[]): Option[] {
  const names = actors.map((actor) => nameOf(subjectOf(actor)));
  return actors.map(({ uuid }, index) => {
    const name = names[index] ?? "";
    const count = (list: string[]): number => list.filter((other) => other === name).length;
    return { value: uuid, label: count(names) > 1 ? `${name} ${count(names.slice(0, index + 1))}` : name };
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

/** A field for picking an actor's targets with or without a map. Those already chosen come first, and ticked. */
export function targetChoice(
  actor: Actor,
  chosen: Actor[] = targetedTokens().flatMap((token) => token.actor ?? []),
  { self = false } = {},
): Field {
  const others = knownActors(rulesetOf(actor)).filter((one) => (self || one !== actor) && !chosen.includes(one));
  const ticked = chosen.map(({ uuid }) => uuid);
  return multiField("targets", "Party.Targets", ticked, actorOptions([...chosen, ...others]));
}

/** The table follows a player's character through harm; an NPC's is the narrator's business. */
export const harmMode = (actor: Actor): Mode => (actor.hasPlayerOwner || characterOf(actor)?.isHero ? "public" : "gm");

/** Which of some actors this user acts with: the only one owned, the selected one, or their own; else it asks. */
export async function actingActor(candidates: readonly Actor[]): Promise<Actor | null> {
  const owned = candidates.filter(({ isOwner }) => isOwner);
  const [first] = owned;
  if (!first) throw new Refusal("Party.NoneYours");
  const hints = [...selectedActors(), game.user.isGM ? null : game.user.character];
  const evident = owned.length === 1 ? first : hints.find((actor) => actor && owned.includes(actor));
  if (evident) return evident;
  return ask({
    title: t("Party.Who"),
    fields: [chipsField("actor", "Party.Character", first.uuid, actorOptions(owned))],
    buttons: { ok: t("Dialog.Continue") },
    read: (values) => owned.find(({ uuid }) => uuid === values.text("actor")) ?? first,
  });
}
