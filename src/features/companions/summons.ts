/**
 * Keeps the world's summoned creatures in step with their summoners' effects, on the executor. The effects are the
 * truth, and this starts from them anew, so it may run twice or after a cut.
 */
import { summonedBy } from "#engine/powers/summon.ts";
import { readCharacter } from "#host/executor/snapshot.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { isDismissed, summonMarkOf } from "#host/owner.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { arrive, newcomers } from "./arrive.ts";
import { recall, remember, type Departed } from "./recall.ts";
import { allSummoned, allTokens, isLeftBehind, summoners } from "./present.ts";

function asItGoes(creature: Actor): Departed {
  const token = allTokens().find(({ actorId }) => actorId === creature.id);
  const actor = { ...creature.toObject(), _id: creature.id ?? "" };
  if (!token) return { actor };
  const { x, y, hidden } = token._source;
  return { actor, place: { x, y, hidden, scene: token.parent?.id ?? "" } };
}

async function rememberLeaving(leaving: readonly Actor[]): Promise<void> {
  for (const mark of leaving.flatMap((creature) => summonMarkOf(creature) ?? [])) {
    const summoner = actorAt(mark.by);
    if (!summoner || recall(summoner, mark.effect)?.departed) continue;
    const isFellow = (one: Actor): boolean => {
      const { by, effect } = summonMarkOf(one) ?? {};
      return by === mark.by && effect === mark.effect;
    };
    await remember(summoner, mark.effect, leaving.filter(isFellow).map(asItGoes));
  }
}

const idsOf = (documents: readonly { id: string | null }[]): string[] => documents.flatMap(({ id }) => id ?? []);

/** The actors go last, since they are what tells the next executor that there is more to do. */
async function dismiss(leaving: readonly Actor[]): Promise<void> {
  await rememberLeaving(leaving);
  const goes = (one: TokenDocument | Combatant): boolean =>
    isLeftBehind(one) || leaving.some(({ id }) => id === one.actorId);
  for (const combat of game.combats.contents) {
    const ids = idsOf(combat.combatants.filter(goes));
    if (ids.length) await combat.deleteEmbeddedDocuments("Combatant", ids);
  }
  for (const scene of game.scenes.contents) {
    const ids = idsOf(scene.tokens.filter(goes));
    if (ids.length) await scene.deleteEmbeddedDocuments("Token", ids);
  }
  const ids = idsOf(leaving).filter((id) => game.actors.has(id));
  if (ids.length) await foundry.documents.Actor.implementation.deleteDocuments(ids);
}

async function call(summoner: Actor): Promise<void> {
  const ruleset = rulesetOf(summoner);
  if (!ruleset) return;
  for (const effect of readCharacter(ruleset.game, summoner).effects) {
    const creatures = summonedBy(ruleset.game.vocabulary, summoner.uuid, effect);
    const known = creatures.length ? recall(summoner, effect.id) : undefined;
    if (!creatures.length || (known && !known.departed)) continue;
    await arrive(summoner, known?.departed ?? (await newcomers(ruleset, summoner, effect, creatures)));
    await remember(summoner, effect.id);
  }
}

export async function followSummons(): Promise<void> {
  await dismiss(allSummoned().filter(isDismissed));
  for (const summoner of summoners()) {
    const { uuid } = summoner;
    if (!actorAt(uuid)) continue;
    // One who is deleted meanwhile is followed again for that.
    await call(summoner).catch((error: unknown) => {
      if (actorAt(uuid)) throw error;
    });
  }
}
