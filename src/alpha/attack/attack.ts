import { askAttack } from "./dialog.ts";
import { postCard } from "../../core/cards/send.ts";
import { wantsDialog } from "../../core/forms/ask.ts";
import { facesOf } from "../../core/foundry/dice.ts";
import { announce } from "../../core/hooks.ts";
import { subjectOf } from "../../core/subject.ts";
import { resultOf, type AttackState, type Target } from "./state.ts";
import { attackCard } from "./card.ts";
import type { SpellModel } from "../data/spell.ts";
import { specialName } from "../data/trait.ts";
import { attackForce } from "../rules/attack.ts";
import { dealBlows } from "../rules/defence.ts";
import { choicesOf, prepare, type Choices, type Prepared } from "./plan.ts";
import { defendByOrder } from "./defend.ts";
import { goOn, ownData } from "../character/fighter.ts";

export interface AttackOptions extends Partial<Choices> {
  /** Whether to open the dialog. Unless given, the user's setting decides. */
  configure?: boolean;
}

/** Rolls the FAs and every defence that waits for nobody, and posts them as one card. */
async function strike(actor: Actor, prepared: Prepared, spell?: SpellModel): Promise<ChatMessage> {
  const { attacker, approach, cost, choices } = prepared;
  const { attacks, mode } = choices;
  const roll = await new foundry.dice.Roll(`${attacks}d6`).evaluate({ allowInteractive: mode !== "blind" });
  const rolls: Roll[] = [roll];
  const dealt = dealBlows(attacks, choices.targets.length);
  const targets: Target[] = [];
  for (const [index, one] of choices.targets.entries()) {
    const blows = dealt[index] ?? [];
    const settled = await defendByOrder(one, prepared, blows.length);
    rolls.push(...(settled?.rolls ?? []));
    const beyondRange = prepared.beyondRange[index] ?? false;
    targets.push({ subject: subjectOf(one), beyondRange, blows, defence: settled?.defence ?? null, adjusted: null });
  }
  const state: AttackState = {
    spell: spell?.parent.name ?? "",
    move: attacker.special ? specialName(actor, choices.ranged) : "",
    attacker,
    approach,
    dice: facesOf(roll),
    cost,
    targets,
  };
  const outcome = {
    fa: state.dice.map((die) => attackForce({ ...attacker, die }).total),
    results: targets.map((target) => resultOf(state, target)),
  };
  const { message } = await postCard(attackCard, { actor, mode, rolls, state });
  announce("alpha.attack", { actor, item: spell?.parent ?? null, targets: choices.targets, outcome, message });
  return message;
}

/** An attack, or a spell's. Null if the user cancels. */
export async function attack(actor: Actor, options: AttackOptions, spell?: SpellModel): Promise<ChatMessage | null> {
  ownData(actor);
  const choices = choicesOf(actor, options, spell);
  const prepared =
    (options.configure ?? wantsDialog()) ? await askAttack(actor, choices, spell) : prepare(actor, choices, spell);
  return prepared && (await goOn(prepared.refusals)) ? strike(actor, prepared, spell) : null;
}
