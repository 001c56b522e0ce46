import type { Feature } from "#host/feature.ts";
import { isHidden } from "#ui/party.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { endLootIfStanding, lootMigration } from "./allow-loot.ts";
import { purchaseCard } from "./buy.ts";
import { catchUpOnTransfers, transferCard } from "./card.ts";
import { coinsSetting, formatMoney } from "#host/coins.ts";
import { greetItemPiles } from "./item-piles.ts";
import { lootCard } from "./loot-card.ts";
import { lazy } from "#host/lazy.ts";
import { purseOf } from "./money.ts";
import { finishOwnWrites } from "./parcels.ts";
import { purse } from "./sheet.ts";

const allowLoot = lazy(() => import("./macros.ts"), "allowLoot");
const give = lazy(() => import("./macros.ts"), "give");
const giveMoney = lazy(() => import("./macros.ts"), "giveMoney");
const openStash = lazy(() => import("./macros.ts"), "openStash");

async function lootFallen({ fallen }: { fallen: Actor[] }): Promise<void> {
  const [first] = (await allowLoot(fallen.filter((actor) => !isHidden(actor)))) ?? [];
  if (first) await openStash(rulesetOf(first)?.id);
}

export default {
  settings: [coinsSetting],
  cards: [transferCard, lootCard, purchaseCard],
  migrations: async () => [lootMigration],
  sections: [purse],
  api: { give, giveMoney, allowLoot, openStash },
  panel: {
    columns: [
      { label: "Belongings.Money", order: 80, cell: (actor) => (purseOf(actor) ? formatMoney(purseOf(actor)) : "") },
    ],
    buttons: [
      { label: "Belongings.Window", icon: "box-open", order: 80, run: ([hero]) => openStash(rulesetOf(hero)?.id) },
    ],
  },
  aftermath: [{ label: "Belongings.Loot.Allow", icon: "sack-dollar", order: 20, run: lootFallen }],
  onChange: endLootIfStanding,
  init: greetItemPiles,
  ready() {
    finishOwnWrites();
    Hooks.on("userConnected", ({ isGM }, connected) => void (isGM && !connected && finishOwnWrites()));
  },
  catchUp: catchUpOnTransfers,
} satisfies Feature;
