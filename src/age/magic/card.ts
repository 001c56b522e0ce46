import type { Card } from "../../core/cards/card.ts";
import { subjectOwner, type CardKind } from "../../core/cards/kind.ts";
import { send } from "../../core/cards/send.ts";
import { showDice } from "../../core/foundry/dice.ts";
import { Refusal } from "../../core/notices.ts";
import { controls, requireActor } from "../../core/subject.ts";
import { total } from "../../core/engine/terms.ts";
import { t } from "../../core/text.ts";
import { performTest } from "../test/roll.ts";
import { takeAction } from "../turns/turn.ts";
import { ageData } from "../data/actor.ts";
import { acceptRecord } from "../test/record.ts";
import { isAttribute } from "../rules/attributes.ts";
import { mustResist, powerOf, type StrikeState } from "../attack/strike-state.ts";
import { openTarget, strikeCard } from "../attack/strike-card.ts";
import { beginUpkeep, maintain, upkeepsOf } from "./upkeep.ts";

/** M4: rolls for one target or, with no dialog, for all of this user's that have yet to. */
async function resist(card: Card<StrikeState>, { target: only }: DOMStringMap, event: Event): Promise<void> {
  const { state } = card;
  const attribute = state.spell?.resist;
  for (const [index, target] of state.targets.entries()) {
    const { subject } = target;
    if (!isAttribute(attribute) || !subject || !controls(subject.uuid) || !mustResist(state, target)) continue;
    if (only !== undefined && Number(only) !== index) continue;
    const rolled = await performTest(requireActor(subject), {
      attribute,
      event,
      title: t("Age.Spell.ResistTitle", { name: state.name }),
      target: powerOf(state),
      noStunts: true,
      fixed: ["attribute", "target", "mode"],
      configure: only === undefined ? false : undefined,
    });
    if (!rolled) return;
    showDice(rolled.roll, card.message);
    await send(card, "resist", { target: index, record: rolled.record });
  }
}

export const spellCard: CardKind<StrikeState> = {
  ...strikeCard,
  type: "age-spell",
  isOpen: ({ state }) => state.targets.some((target) => mustResist(state, target)),
  async view(card) {
    const upheld = card.isMine && card.actor && upkeepsOf(card.actor).find(({ source }) => source === card.id)?.name;
    return { ...(await strikeCard.view(card)), upheld };
  },
  clicks: { ...strikeCard.clicks, resist, maintain: (card) => card.actor && maintain(card.actor, card.id) },
  commands: {
    ...strikeCard.commands,
    /** M1, M2, M5: the PM and the action go whether or not the spell works. */
    open: {
      may: subjectOwner,
      async run(card) {
        const { subject, state } = card;
        if (!subject || !state.spell || card.applied("cost")) return;
        const actor = card.reach(subject);
        const data = ageData(actor);
        const price = Math.max(0, total(state.spell.price));
        // Another casting has spent the PM since this one was checked.
        if (price > data.mana.value && !card.sender.isGM) return card.markVoided();
        const changes = [data.adjust("mana", -price), ...takeAction(actor, state.spell.action)];
        if (state.spell.upkeep && state.record.outcome.success) changes.push(beginUpkeep(card, state.name));
        await card.apply({ key: "cost", subject, changes, cost: true });
      },
    },
    resist: {
      may: ({ state }, sender, args) => controls(state.targets[Number(args.target)]?.subject?.uuid, sender),
      run(card, args) {
        const target = openTarget(card, args.target);
        const attribute = card.state.spell?.resist;
        if (!isAttribute(attribute) || !mustResist(card.state, target)) throw new Refusal("Age.Spell.NoResistance");
        target.resistance = acceptRecord(args.record, { attribute, noStunts: true });
      },
    },
  },
};
