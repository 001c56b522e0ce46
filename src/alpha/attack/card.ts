import type { Card } from "../../core/cards/card.ts";
import type { Application } from "../../core/table/editable-card.ts";
import { narratorOnly, subjectOwner, type CardKind } from "../../core/cards/kind.ts";
import { send } from "../../core/cards/send.ts";
import { POOL_MAX } from "../../core/data/fields.ts";
import { readNumber } from "../../core/forms/values.ts";
import { facesOf, readFaces, showDice } from "../../core/foundry/dice.ts";
import { actorAt } from "../../core/foundry/documents.ts";
import { Refusal } from "../../core/notices.ts";
import { controls, requireActor } from "../../core/subject.ts";
import type { Data } from "../../core/system.ts";
import { t } from "../../core/text.ts";
import { rollGuard, stanceOf, type Stance } from "./defend.ts";
import { goOn } from "../character/fighter.ts";
import { alphaData } from "../data/actor.ts";
import { guardFrom } from "../rules/defence.ts";
import { ATTACK_CARD, damageKey, resultOf, type AttackState, type Target } from "./state.ts";
import { attackTitle, attackView, mayApply } from "./view.ts";
import { pay } from "./cost.ts";

function targetAt({ state }: Card<AttackState>, { target }: Data): Target {
  const found = state.targets[Number(target)];
  if (!found) throw new Refusal("Notice.BadRequest");
  return found;
}

/** `anyway` is the narrator's leave to dodge with no dodges left. */
function stanceFor({ state }: Card<AttackState>, target: Target, dodge: boolean, anyway: boolean, user?: User): Stance {
  const stance = stanceOf(requireActor(target.subject, user), state, target.blows.length, dodge);
  if (anyway) stance.stand.dodges = target.blows.length;
  return stance;
}

/** K2–K10: FA, each target's defence, and the damage. */
export const attackCard: CardKind<AttackState> = {
  type: ATTACK_CARD,
  template: "alpha/attack-card",
  title: ({ state }) => state.spell || state.move || attackTitle(state.attacker.ranged),
  view: attackView,
  clicks: {
    async defend(card, data) {
      const target = targetAt(card, data);
      const dodge = data.dodge === "true";
      const anyway = dodge && !stanceFor(card, target, true, false).stand.dodges;
      if (!(await goOn([anyway && "noDodges"]))) return;
      const { rolls } = await rollGuard(stanceFor(card, target, dodge, anyway).stand, true);
      if (actorAt(target.subject.uuid)?.hasPlayerOwner) for (const roll of rolls) showDice(roll, card.message);
      await send(card, "defend", { target: data.target, dodge, anyway, faces: rolls.flatMap(facesOf) });
    },
  },
  commands: {
    open: { may: subjectOwner, run: (card) => pay(card, card.state.cost) },
    defend: {
      may: (card, sender, args) => controls(targetAt(card, args).subject.uuid, sender),
      run(card, args) {
        const target = targetAt(card, args);
        if (target.defence) return;
        const anyway = args.anyway === true && card.sender.isGM;
        const { defender, stand, round } = stanceFor(card, target, args.dodge === true, anyway, card.sender);
        const guard = guardFrom(stand, readFaces(args.faces, Array.isArray(args.faces) ? args.faces.length : 0));
        if (!guard) throw new Refusal("Alpha.Attack.Changed");
        target.defence = { defender, guard, round };
      },
    },
    /** Applies what is ready and the sender may apply. A target that is gone does not hold up the others. */
    apply: {
      may: (card, sender) => card.state.targets.some((target) => mayApply(card, target, sender)),
      async run(card) {
        const due = card.state.targets.flatMap((target, index) => {
          const [key, damage] = [damageKey(index), resultOf(card.state, target)?.damage ?? 0];
          return damage > 0 && !card.applied(key) && mayApply(card, target, card.sender)
            ? [{ key, damage, ...target }]
            : [];
        });
        const present = due.filter(({ subject }) => actorAt(subject.uuid));
        const applications = (present.length ? present : due).map(({ key, subject, damage }): Application => {
          const amount = readNumber(damage, t("Alpha.Attack.Amount"), 0, Number.MAX_SAFE_INTEGER);
          return { key, subject, changes: alphaData(requireActor(subject, card.sender)).damage(amount) };
        });
        await card.apply(...applications);
      },
    },
    adjust: {
      may: narratorOnly,
      run(card, args) {
        const index = Number(args.target);
        if (card.applied(damageKey(index))) return;
        targetAt(card, args).adjusted = readNumber(args[`amount${index}`], t("Alpha.Attack.Amount"), 0, POOL_MAX);
      },
    },
    /** Takes a defence back, with its dodges, so that it can be chosen and rolled again. */
    reopen: {
      may: narratorOnly,
      run(card, args) {
        if (!card.applied(damageKey(Number(args.target))))
          Object.assign(targetAt(card, args), { defence: null, adjusted: null });
      },
    },
  },
};
