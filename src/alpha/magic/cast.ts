import { postCard } from "../../core/cards/send.ts";
import { itemsOf } from "../../core/data/item.ts";
import { ask, modeField, wantsDialog } from "../../core/forms/ask.ts";
import { numberField } from "../../core/forms/field.ts";
import { readNumber } from "../../core/forms/values.ts";
import { facesOf } from "../../core/foundry/dice.ts";
import { announce } from "../../core/hooks.ts";
import type { Mode } from "../../core/foundry/visibility.ts";
import { Refusal } from "../../core/notices.ts";
import { readTargets, targetChoice } from "../../core/party.ts";
import { subjectOf } from "../../core/subject.ts";
import { render } from "../../core/templates.ts";
import { t } from "../../core/text.ts";
import { energyOf, powerCard } from "./card.ts";
import { SpellModel } from "../data/spell.ts";
import { spendPm } from "../rules/pools.ts";
import { LIMITS, type Choices } from "../attack/plan.ts";
import { attack, type AttackOptions } from "../attack/attack.ts";
import { readMode } from "../test/choice.ts";
import { goOn, isAble, ownData } from "../character/fighter.ts";

type Casting = Pick<Choices, "cost" | "targets" | "mode">;

/** One of an actor's spells, given as the item, its id or its name. */
export function spellIn(actor: Actor, item: unknown): SpellModel {
  const spell = itemsOf(actor, SpellModel).find(({ parent }) =>
    [parent, parent.id, parent.name].includes(item as Item),
  );
  if (!spell) throw new Refusal("Alpha.Power.NoSpell");
  return spell;
}

const askCasting = (actor: Actor, spell: SpellModel, { cost, targets, mode }: Casting): Promise<Casting | null> =>
  ask({
    title: `${subjectOf(actor).name}: ${spell.parent.name}`,
    ruleset: "alpha",
    fields: [
      ...(spell.effect === "healing" ? [targetChoice(actor, targets, { self: true })] : []),
      numberField("cost", "Alpha.Attack.Field.cost", cost, ...LIMITS.cost),
      modeField(mode),
    ],
    buttons: { cast: t("Alpha.Power.Cast") },
    read: (values) => ({
      cost: values.number("cost"),
      targets: readTargets("alpha", values.list("targets")),
      mode: values.text("mode") as Mode,
    }),
    preview(casting) {
      if (spell.effect !== "healing") return "";
      const formula = t("Alpha.Power.Heals", { formula: spell.healingFormula });
      return render("core/partials/odds", { formula, note: !casting.targets.length && t("Alpha.Power.NoTarget") });
    },
  });

/** C5: pays for a spell, and rolls its attack or its healing. Null if the user cancels. */
export async function cast(actor: Actor, item: unknown, options: AttackOptions): Promise<ChatMessage | null> {
  const data = ownData(actor);
  const spell = spellIn(actor, item);
  if (spell.effect === "attack") return attack(actor, options, spell);
  const heals = spell.effect === "healing";
  const given = {
    cost: readNumber(options.cost ?? spell.cost, t("Alpha.Attack.Field.cost"), ...LIMITS.cost),
    targets: heals ? readTargets("alpha", options.targets) : [],
    mode: readMode(options.mode),
  };
  const casting = (options.configure ?? wantsDialog()) ? await askCasting(actor, spell, given) : given;
  if (!casting) return null;
  const { cost, targets, mode } = casting;
  if (!(await goOn([isAble(actor) ? spendPm({ ...data.vitals, cost }).refusal : "down"]))) return null;
  const { dice, bonus } = spell.healing;
  const formula = `${dice}d6 + ${bonus}`;
  const roll =
    heals && dice ? await new foundry.dice.Roll(formula).evaluate({ allowInteractive: mode !== "blind" }) : null;
  const healing = {
    dice: roll ? facesOf(roll) : [],
    bonus,
    total: roll?.total ?? bonus,
    targets: targets.map((one) => subjectOf(one)),
  };
  const { id, name } = spell.parent;
  const state = { kind: "spell", item: id ?? "", name, cost, healing: heals ? healing : null } as const;
  const { message } = await postCard(powerCard, { actor, mode, state, rolls: roll ? [roll] : [] });
  const outcome = { cost, healing: heals ? healing.total : null };
  announce("alpha.cast", { actor, item: spell.parent, targets, outcome, message });
  return message;
}

/** K11. */
export async function useEnergy(actor: Actor): Promise<ChatMessage | null> {
  const asleep = ownData(actor).parent.statuses.has("asleep");
  if (!(await goOn([asleep ? "down" : energyOf(actor).refusal]))) return null;
  return (await postCard(powerCard, { actor, state: { kind: "energy" } })).message;
}
