import type { CardKind } from "#host/cards/kind.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { callMacro } from "#host/macros.ts";
import { nameOf, type Subject } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { holdsLoot, isLootable } from "./loot.ts";

export interface LootState {
  ruleset: string;
  fallen: Subject[];
}

function hasLoot({ uuid }: Subject): boolean {
  const actor = actorAt(uuid);
  return Boolean(actor && isLootable(actor) && holdsLoot(actor));
}

/** Tells the table that some of the fallen may be looted. The permission itself is on each of them. */
export const lootCard: CardKind<LootState> = {
  type: "core-loot",
  template: "core/loot-card",
  title: () => t("Belongings.Loot.Title"),
  report: ({ state }) => ({ result: state.fallen.map((one) => nameOf(one)).join(", ") }),
  view: ({ state }) => ({
    ruleset: state.ruleset,
    names: state.fallen.map((one) => nameOf(one)).join(", "),
    open: state.fallen.some(hasLoot),
  }),
  watches: ({ state }) => state.fallen.map(({ uuid }) => uuid),
  clicks: { look: ({ state }) => callMacro(undefined, "openStash", state.ruleset) },
};
