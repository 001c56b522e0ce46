/** What the cards of attacks and spells share: stunts, the narrator's numbers, and applying the result. */
import type { Card } from "../../core/cards/card.ts";
import type { Application, EditableCard } from "../../core/table/editable-card.ts";
import { narratorOnly, subjectOwner, type CardKind } from "../../core/cards/kind.ts";
import { send } from "../../core/cards/send.ts";
import type { Change } from "../../core/engine/change.ts";
import { readNumber } from "../../core/forms/values.ts";
import { facesOf, showDice } from "../../core/foundry/dice.ts";
import { Refusal } from "../../core/notices.ts";
import type { Subject } from "../../core/subject.ts";
import { t } from "../../core/text.ts";
import { conditionChanges } from "../stunts/offers.ts";
import { TARGET_RANGE } from "../test/arguments.ts";
import { ageData } from "../data/actor.ts";
import { DamageRoll } from "./damage-roll.ts";
import { fitsDice } from "../rules/damage.ts";
import { stuntKindsFor } from "../rules/stunts.ts";
import { amountFor, hasResisted, judgeTargets, needsAmount, type StrikeState, type Target } from "./strike-state.ts";
import { pendingTargets, strikeView, targetKey } from "./strike-view.ts";
import { effectsOf, isSettled, ownApplication, stuntPicker } from "../stunts/picker.ts";
import { upheldBy } from "../magic/upkeep.ts";

const picker = stuntPicker<StrikeState>(({ spell, parts }) => ({
  kinds: stuntKindsFor(spell ? "spell" : "attack"),
  damaging: parts.length > 0 && !spell?.healing,
}));

/** The target at a place that a client named, if its result is not applied yet. */
export function openTarget(card: Card<StrikeState>, index: unknown): Target {
  const target = card.state.targets[Number(index)];
  if (!target) throw new Refusal("Notice.BadRequest");
  if (card.applied(targetKey(Number(index)))) throw new Refusal("Age.Strike.Settled");
  return target;
}

function targetApplication(card: EditableCard<StrikeState>, index: number): Application {
  const { state } = card;
  const { spell } = state;
  const target = openTarget(card, index);
  const subject = target.subject as Subject;
  const actor = card.reach(subject);
  const changes: Change[] = [];
  if (state.parts.length) {
    const amount = readNumber(amountFor(state, target, actor), t("Age.Health"), 0, 99_999);
    changes.push(
      ...(spell?.healing ? ageData(actor).heal(amount) : ageData(actor).damage(amount, { penetrating: true })),
    );
  }
  if (state.nonLethal) changes.push({ op: "tag", tag: "nonLethal" });
  if (!hasResisted(state, target)) {
    changes.push(...conditionChanges(effectsOf(state).conditions));
    if (spell) changes.push(...conditionChanges([spell.condition], spell.upkeep ? upheldBy(card) : undefined));
  }
  return { key: targetKey(index), subject, changes };
}

const typed = (value: unknown, label: string, min: number, max: number): number | null =>
  value === undefined || value === "" ? null : readNumber(value, t(label), min, max);

export const strikeCard: Omit<CardKind<StrikeState>, "type"> = {
  template: "age/strike-card",
  title: ({ state }) => state.name,
  async view(card) {
    const stunts = await picker.view(card);
    return { ...strikeView(card), stunts: stunts && { ...stunts, unfolded: true } };
  },
  clicks: {
    ...picker.clicks,
    apply: (card, { target }) => send(card, "apply", { target }),
    adjust: (card, { target }, _event, form) =>
      send(card, "adjust", { target, defense: form[`defense${target}`], amount: form[`amount${target}`] }),
    /** For a miss that the narrator has turned into a hit. */
    async rollAmount(card) {
      const roll = DamageRoll.ofParts(card.state.parts);
      await roll.evaluate();
      showDice(roll, card.message);
      await send(card, "rollAmount", { faces: facesOf(roll) });
    },
  },
  commands: {
    ...picker.commands,
    /** To one target, or to all that are ready. */
    apply: {
      may: subjectOwner,
      async run(card, { target }) {
        const chosen = pendingTargets(card).filter((index) => target === undefined || index === Number(target));
        const own = isSettled(card) && !chosen.length ? [] : ownApplication(card);
        await card.apply(
          ...chosen.map((index) => targetApplication(card, index)),
          ...own.filter(({ changes }) => changes.length || !chosen.length),
        );
      },
    },
    adjust: {
      may: narratorOnly,
      run(card, args) {
        const target = openTarget(card, args.target);
        const defense = typed(args.defense, "Age.Defense", ...TARGET_RANGE);
        target.amount = typed(args.amount, "Age.Health", 0, 99_999);
        if (defense === null || defense === target.defense) return;
        target.defense = defense;
        judgeTargets(card.state);
      },
    },
    rollAmount: {
      may: subjectOwner,
      run({ state }, { faces }) {
        if (!fitsDice(state.parts, faces)) throw new Refusal("Notice.BadRequest");
        if (needsAmount(state)) state.faces = faces;
      },
    },
  },
};
