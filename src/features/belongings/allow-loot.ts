import { postCard } from "#ui/cards/send.ts";
import { flagOf, write } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf, rulesets } from "#host/ruleset.ts";
import { subjectOf } from "#host/subject.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { planned } from "#host/executor/store.ts";
import type { Migration } from "#host/migration/steps.ts";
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

const hasStoodUp = (actor: Actor): boolean => flagOf(actor, "loot") === actor.uuid && !isDown(actor);

/** Leave to loot is for one fall. */
export async function endLootIfStanding({ actor }: { actor: Actor }): Promise<void> {
  if (hasStoodUp(actor)) await write(actor, { [MARK]: "" }, planned());
}

/** Format 2 left the mark on those who got up. */
export const lootMigration: Migration = {
  format: 3,
  actor(source, actor) {
    if (hasStoodUp(actor)) foundry.utils.setProperty(source, MARK, "");
  },
};
