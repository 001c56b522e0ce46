/** Whom a challenge is against. */
import type { Data } from "#engine/system.ts";
import { characterOf } from "#host/data/character.ts";
import { storedAt } from "#host/foundry/documents.ts";
import { targetedTokens } from "#host/foundry/scene.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { isHidden, readTargets } from "#ui/party.ts";
import { isHero } from "#features/battle/at-hand.ts";
import { imported } from "#features/battle/fresh.ts";
import { documentAt } from "#features/grants/library.ts";
import { challengeData } from "./model.ts";

/** The actor that it names, in the world or in a compendium, if that still exists. */
export async function savedOpponent(item: Item): Promise<Actor | undefined> {
  const { opponent } = challengeData(item);
  const found = opponent ? await documentAt(opponent) : undefined;
  const isActor = found instanceof foundry.documents.Actor;
  return isActor && characterOf(found) && rulesetOf(found) === rulesetOf(item) ? found : undefined;
}

/** A token of an actor that is in plain view on the scene: the creature that the players are looking at. */
export function standIn(model: Actor): Actor | undefined {
  const isCopy = (actor: Actor): boolean =>
    model.pack ? storedAt(actor, "_stats.compendiumSource") === model.uuid : actor.id === model.id;
  const placed = game.scenes.current?.tokens.contents.flatMap(({ actor }) => actor ?? []) ?? [];
  return placed.find((actor) => isCopy(actor) && !isHidden(actor));
}

/** A macro's `opponent`; or else the saved one, imported if need be; or else a targeted NPC. */
export async function opponentInPlay(item: Item, { opponent }: Data): Promise<Actor | undefined> {
  const ruleset = rulesetOf(item);
  if (ruleset && opponent) return readTargets(ruleset.id, opponent)[0];
  if (!challengeData(item).opponent) {
    const targeted = targetedTokens().flatMap(({ actor }) => actor ?? []);
    return targeted.find((actor) => rulesetOf(actor) === ruleset && !isHero(actor));
  }
  const saved = await savedOpponent(item);
  if (!saved) throw new Refusal("Challenge.OpponentGone", { name: item.name });
  return standIn(saved) ?? (saved.pack ? imported(saved) : saved);
}
