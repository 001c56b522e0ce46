/** What the module Item Piles needs to know of us. Nothing else depends on it. */
import { LENT_BY } from "#engine/belongings/loan.ts";
import { offeredRulesets } from "#host/offered.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { SYSTEM_ID, gameIcon, type Data } from "#engine/system.ts";
import { coins } from "#host/coins.ts";
import { gearModel } from "./parcels.ts";
import { npcType } from "#host/stash.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the League's types take new hooks through this namespace.
  namespace Hooks {
    interface HookConfig {
      "item-piles-ready"(): void;
    }
  }
}

function integration(): Data {
  const others = Object.keys(CONFIG.Item.dataModels).filter((type) => rulesetOf({ type }) && !gearModel(type));
  // A purse is one number, so the module is told of the smallest coin alone.
  const name = coins().at(-1)?.name;
  return {
    // Raising it makes the module replace a world's own settings.
    VERSION: "1.0.0",
    ACTOR_CLASS_TYPE: offeredRulesets().map(npcType)[0],
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_PRICE_ATTRIBUTE: "system.price",
    ITEM_FILTERS: [{ path: "type", filters: others.join() }],
    ITEM_SIMILARITIES: ["name", "type", "system.price", `flags.${SYSTEM_ID}.${LENT_BY}`],
    CURRENCIES: [
      {
        type: "attribute",
        name,
        img: gameIcon("two-coins"),
        abbreviation: `{#} ${name}`,
        data: { path: "system.money" },
        primary: true,
        exchangeRate: 1,
      },
    ],
  };
}

export function greetItemPiles(): void {
  Hooks.once("item-piles-ready", () => {
    const { itempiles } = game as { itempiles?: { API: { addSystemIntegration(data: Data): unknown } } };
    itempiles?.API.addSystemIntegration(integration());
  });
}
