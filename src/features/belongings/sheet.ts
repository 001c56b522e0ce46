import { isFirstClick } from "#ui/forms/ask.ts";
import { carriedOf, type CarriedModel } from "#host/data/carried.ts";
import { characterOf } from "#host/data/character.ts";
import { QUANTITY_MAX } from "#engine/belongings/stack.ts";
import { write } from "#host/foundry/documents.ts";
import { granterOf } from "#host/data/granter.ts";
import { callMacro } from "#host/macros.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { partsGiven } from "#ui/cards/lines.ts";
import type { Button, Section } from "#ui/sheets/section.ts";
import type { Row } from "#features/items/list.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { formatMoney } from "#host/coins.ts";
import { purseOf } from "./money.ts";
import { isStash } from "#host/stash.ts";

/** A row of any ruleset's gear, whose buttons are the `purse` section's actions. */
export function gearRow({ parent: item, quantity, equipped, tags, lender }: CarriedModel): Row {
  const slots = { name: item.name };
  const give: Button = { run: "give", icon: "gift", label: t("Belongings.GiveNamed", slots) };
  const giveBack: Button = { run: "returnLoan", icon: "reply", label: t("Contact.Return", { ...slots, lender }) };
  const givable = quantity > 0 && !granterOf(item) && !item.pack;
  return {
    item,
    tags: partsGiven(lender && t("Contact.From.lent", { name: lender }), tags, !equipped && t("Belongings.Stowed")),
    number: {
      path: "system.quantity",
      label: t("Belongings.Quantity", slots),
      value: quantity,
      min: 0,
      max: QUANTITY_MAX,
    },
    buttons: [
      ...(givable && lender ? [giveBack] : []),
      ...(givable ? [give] : []),
      {
        run: "equip",
        icon: equipped ? "toggle-on" : "toggle-off",
        pressed: equipped,
        label: t("Belongings.Equip", slots),
      },
    ],
  };
}

const dialogs = (): Promise<typeof import("./dialogs.ts")> => import("./dialogs.ts");

/** An NPC's stat block mentions money only if it has some. */
export const purse: Section = {
  tab: "gear",
  order: 15,
  inStash: true,
  render({ actor, editable, editing }) {
    const [money, inParty] = [purseOf(actor), characterOf(actor)?.isHero || isStash(actor)];
    if (!money && !editing && !inParty) return "";
    const offered = [
      ["earn", "coins", "Belongings.Earn", true],
      ["giveMoney", "gift", "Belongings.GiveMoney", money > 0 && !actor.pack],
      ["stash", "box-open", "Belongings.Window", inParty && !actor.pack],
    ] as const;
    const buttons = offered.flatMap(([run, icon, key, shown]) =>
      editable && shown ? { run, icon, text: t(key), label: t(key) } : [],
    );
    return render("core/purse", { sum: formatMoney(money), buttons });
  },
  actions: {
    async give({ item, event }) {
      const gear = carriedOf(item);
      if (gear && isFirstClick(event)) await (await dialogs()).askToMove(gear);
    },
    equip: ({ item }) => item && write(item, { "system.equipped": !carriedOf(item)?.equipped }),
    earn: async ({ actor, event }) => isFirstClick(event) && (await dialogs()).askToEarn(actor),
    giveMoney: async ({ actor, event }) => isFirstClick(event) && (await dialogs()).askToMoveMoney(actor),
    stash: ({ actor }) => callMacro(undefined, "openStash", rulesetOf(actor)?.id, actor),
  },
};
