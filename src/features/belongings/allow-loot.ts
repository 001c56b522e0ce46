import { postCard } from "#ui/cards/send.ts";
import { write } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf, rulesets } from "#host/ruleset.ts";
import { subjectOf } from "#host/subject.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { isDown } from "#features/tokens/defeat.ts";
import { lootCard } from "./loot-card.ts";
import { holdsLoot, isLootable } from "./loot.ts";

const MARK = `flags.${SYSTEM_ID}.loot`;

/** Lets players take from those of some actors who are down and hold something, and says so in the chat. Gives those. */
export async function allowLoot(actors: Actor[]): Promise<Actor[]> {
  if (!game.user.isGM) throw new Refusal("Notice.NotYours");
  const fallen = actors.filter((actor) => isDown(actor) && holdsLoot(actor));
  if (!fallen.length) throw new Refusal("Belongings.Loot.None");
  const fresh = fallen.filter((actor) => !isLootable(actor));
  await Promise.all(fresh.map((actor) => write(actor, { [MARK]: actor.uuid })));
  for (const ruleset of rulesets) {
    const own = fresh.filter((actor) => rulesetOf(actor) === ruleset).map((actor) => subjectOf(actor));
    if (own.length) await postCard(lootCard, { state: { ruleset: ruleset.id, fallen: own }, mode: "public" });
  }
  return fallen;
}

export const forbidLoot = (actor: Actor): Promise<unknown> => write(actor, { [MARK]: "" });
