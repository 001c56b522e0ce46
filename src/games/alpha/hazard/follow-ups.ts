/** T2: the consequences of the suggested tests that have one. */
import { readHazardRules } from "#engine/hazard/hazard.ts";
import type { Data } from "#engine/system.ts";
import { t } from "#host/text.ts";
import { ask } from "#ui/forms/ask.ts";
import { numberField, optionsOf, selectField } from "#ui/forms/field.ts";
import { knownActors } from "#ui/party.ts";
import { markedIn, postHazard } from "#features/hazard/start.ts";
import { askFall } from "#alpha/fall/start.ts";
import { ALPHA } from "#alpha/game.ts";
import { DAMAGE_TYPES } from "#alpha/rules/characteristics.ts";

function inflict(actor: Actor, name: string, rule: Data): Promise<ChatMessage> {
  const rules = readHazardRules(ALPHA, [{ when: { type: "use" }, ...rule }]);
  return postHazard("alpha", { name, notice: null, disarm: null, rules }, [actor]);
}

/** Whoever failed to catch a friend falls too. The friend is ticked if marked on the map. */
export function fallTogether(actor: Actor): Promise<void> {
  const offered = [...new Set([actor, ...knownActors("alpha")])].filter(({ isOwner }) => isOwner);
  return askFall(offered, [actor, ...markedIn("alpha")]);
}

export async function springTrap(actor: Actor): Promise<unknown> {
  const name = t("Hazard.Example.trap");
  const blow = await ask({
    title: name,
    ruleset: "alpha",
    text: t("Alpha.Hazard.TrapHint"),
    fields: [
      numberField("dice", "Alpha.Hazard.Dice", 2, 1, 100),
      selectField("damageType", "Alpha.Hazard.DamageType", "piercing", optionsOf(DAMAGE_TYPES, "Alpha.DamageType")),
    ],
    buttons: { roll: t("Dialog.Roll") },
    read: (values) => ({ type: "impact", amount: `${values.number("dice")}d6`, damageType: values.text("damageType") }),
  });
  return blow && inflict(actor, name, { do: [blow] });
}

export const surprise = (actor: Actor): Promise<unknown> =>
  inflict(actor, t("Status.surprised"), {
    do: [{ type: "condition", status: "surprised" }],
    until: { type: "nextTurn" },
  });
