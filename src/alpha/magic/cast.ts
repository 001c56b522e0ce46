import { postCard } from "../../core/cards/send.ts";
import { itemsOf } from "../../core/data/item.ts";
import type { Result } from "../../core/engine/procedure.ts";
import { modeField, type Question } from "../../core/forms/ask.ts";
import { numberField } from "../../core/forms/field.ts";
import { announce } from "../../core/hooks.ts";
import { Refusal } from "../../core/notices.ts";
import { readTargets, targetChoice } from "../../core/party.ts";
import { readMode } from "../../core/rolls/arguments.ts";
import { perform, type Attempt } from "../../core/rolls/perform.ts";
import { nameOf, subjectOf } from "../../core/subject.ts";
import { playOut } from "../../core/table/host.ts";
import { render } from "../../core/templates.ts";
import { t } from "../../core/text.ts";
import { postAttack, type AttackOptions } from "../attack/attack.ts";
import { LIMITS, existing, readLimited, type Choices } from "../attack/choices.ts";
import { changedCost } from "../attack/price.ts";
import { sayAll, stopPlayer } from "../character/objections.ts";
import { ownActor } from "../character/own.ts";
import { alphaCharacter, alphaSnapshot } from "../data/snapshot.ts";
import { SpellModel } from "../data/spell.ts";
import { cast, castObjections, useEnergy, type CastRecord } from "../rules/casting.ts";
import { powerCard, type PowerState } from "./card.ts";

declare module "../../core/hooks.ts" {
  interface FacanhaHooks {
    "alpha.preCast": Attempt;
    "alpha.cast": {
      actor: Actor;
      item: Item;
      targets: Actor[];
      outcome: { cost: number; healing: number | null };
      message: ChatMessage;
    };
  }
}

type Casting = Pick<Choices, "cost" | "targets" | "mode">;

/** One of an actor's spells, given as the item, its id or its name. */
export function spellIn(actor: Actor, item: unknown): SpellModel {
  const spell = itemsOf(actor, SpellModel).find(({ parent }) =>
    [parent, parent.id, parent.name].includes(item as Item),
  );
  if (!spell) throw new Refusal("Alpha.Power.NoSpell");
  return spell;
}

function castDialog(actor: Actor, spell: SpellModel, choices: Casting): Question<Casting> {
  const heals = spell.effect === "healing";
  return {
    title: `${nameOf(subjectOf(actor))}: ${spell.parent.name}`,
    ruleset: "alpha",
    fields: [
      ...(heals ? [targetChoice(actor, choices.targets, { self: true })] : []),
      numberField("cost", "Alpha.Attack.Field.cost", choices.cost, ...LIMITS.cost),
      modeField(choices.mode),
    ],
    buttons: { cast: t("Alpha.Power.Cast") },
    read(values) {
      const cost = values.number("cost");
      stopPlayer(castObjections(alphaCharacter(actor), cost));
      return { cost, targets: existing(values.list("targets")), mode: readMode(values.text("mode")) };
    },
    preview({ cost, targets }) {
      const notes = [
        sayAll(castObjections(alphaCharacter(actor), cost)),
        changedCost(cost, spell.cost),
        heals && !targets.length ? t("Alpha.Power.NoTarget") : "",
      ];
      const note = notes.join(" ").trim();
      const formula = heals && t("Alpha.Power.Heals", { formula: spell.healingFormula });
      return formula || note ? render("core/partials/odds", { formula, note }) : "";
    },
  };
}

/** C5: pays for a spell, and rolls its attack or its healing. Null if the user cancels. */
export async function postCast(actor: Actor, given: unknown, options: AttackOptions): Promise<ChatMessage | null> {
  const spell = spellIn(ownActor(actor), given);
  if (spell.effect === "attack") return postAttack(actor, options, spell);
  const item = spell.parent;
  const check = ({ cost, targets, mode }: Partial<Casting>): Casting => ({
    cost: readLimited("cost", cost ?? spell.cost),
    targets: spell.effect === "healing" ? readTargets("alpha", targets) : [],
    mode: readMode(mode),
  });
  const played = await perform<Casting, Result<CastRecord>>({
    actor,
    item,
    hook: "alpha.preCast",
    choices: check(options),
    check,
    configure: options.configure,
    dialog: (choices) => castDialog(actor, spell, choices),
    procedure: ({ cost }) => cast(alphaSnapshot(actor), actor.uuid, { spell: item.id ?? "", cost }),
  });
  if (!played) return null;
  const { targets, mode } = played.choices;
  const { healing, ...record } = played.value.outcome;
  const state: PowerState = {
    ...record,
    kind: "spell",
    name: item.name,
    healing: healing && { ...healing, targets: targets.map((one) => subjectOf(one)) },
  };
  const rolls = played.rolls.map(({ roll }) => roll);
  const { message } = await postCard(powerCard, { actor, mode, state, rolls, animation: { item, targets } });
  const outcome = { cost: record.cost, healing: healing?.total ?? null };
  announce("alpha.cast", { actor, item, targets, outcome, message });
  return message;
}

/** K11. */
export async function postEnergy(actor: Actor): Promise<void> {
  if (await playOut(useEnergy(alphaSnapshot(actor), ownActor(actor).uuid)))
    await postCard(powerCard, { actor, state: { kind: "energy" } });
}
