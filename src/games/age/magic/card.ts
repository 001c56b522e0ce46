import type { Card } from "#host/cards/card.ts";
import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { send } from "#ui/cards/send.ts";
import { poolOf } from "#engine/character.ts";
import { showDice } from "#host/foundry/dice.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { apply } from "#host/executor/commit.ts";
import { t } from "#host/text.ts";
import { controls } from "#host/viewer.ts";
import { strikeSnapshot, type StrikeState } from "#age/attack/state.ts";
import { strikeCard } from "#age/attack/strike-card.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { castCost, priceOf, resistanceTest } from "./rules/cast.ts";
import { mustResist, targetKey } from "#age/attack/rules/strike.ts";
import { findUpkeep } from "./rules/upkeep.ts";
import { acceptRecord } from "#age/test/record.ts";
import { performTest } from "#age/test/roll.ts";
import { maintain } from "./upkeep.ts";

/** M4: rolls for one target or, with no dialog, for all of this user's that have yet to. */
async function resist(card: Card<StrikeState>, { target: only }: DOMStringMap, event: Event): Promise<void> {
  const { state } = card;
  for (const [index, target] of state.targets.entries()) {
    const actor = actorAt(target.who);
    if (!actor?.isOwner || !mustResist(state, target) || Number(only ?? index) !== index) continue;
    const rolled = await performTest(actor, {
      ...resistanceTest(state, index),
      event,
      title: t("Age.Spell.ResistTitle", { name: state.name }),
      fixed: ["attribute", "target", "mode"],
      configure: only === undefined ? false : undefined,
    });
    if (!rolled) return;
    await showDice(rolled.roll, card.message, "public", actor);
    await send(card, "resist", { target: index, record: rolled.record });
  }
}

const resisting = ({ state }: Card<StrikeState>): string[] =>
  state.targets.flatMap((target) => (target.who && mustResist(state, target) ? target.who : []));

export const spellCard: CardKind<StrikeState> = {
  ...strikeCard,
  type: "age-spell",
  isOpen: (card) => resisting(card).some((who) => actorAt(who)),
  watches: (card) => [
    ...(strikeCard.watches?.(card) ?? []),
    ...resisting(card),
    ...(card.state.spell?.upkeep ? [card.subject?.uuid] : []),
  ],
  async view(card) {
    const upheld = card.isMine && card.actor && findUpkeep(ageCharacter(card.actor), card.id)?.name;
    return { ...(await strikeCard.view(card)), upheld };
  },
  clicks: { ...strikeCard.clicks, resist, maintain: (card) => maintain(card.about().actor, card.id) },
  commands: {
    ...strikeCard.commands,
    open: {
      may: subjectOwner,
      async run(card) {
        const { state, sender, id: key } = card;
        if (card.applied("cost")) return;
        const { actor } = card.about(sender);
        // Another casting has spent the PM since this one was checked.
        if (priceOf(state) > poolOf(ageCharacter(actor), "mana").value && !sender.isGM) return card.markVoided();
        const cost = castCost(strikeSnapshot(card), { who: actor.uuid, key }, state, { audience: card.readers });
        await apply(
          card,
          cost,
          state.targets.map(({ subject }) => subject),
        );
      },
    },
    resist: {
      may: ({ state }, sender, args) => controls(state.targets[Number(args.target)]?.who ?? undefined, sender),
      run(card, args) {
        const index = Number(args.target);
        const target = card.state.targets[index];
        if (!target) throw new Refusal("Notice.BadRequest");
        if (card.applied(targetKey(index))) throw new Refusal("Age.Strike.Settled");
        const { attribute, noStunts, target: power } = resistanceTest(card.state, index);
        target.resistance = acceptRecord(args.record, { attribute, noStunts, target: power });
      },
    },
  },
};
