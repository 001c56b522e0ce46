import type { Origin, Spending } from "#engine/action/action.ts";
import { poolOf } from "#engine/character.ts";
import type { CardKind } from "#host/cards/kind.ts";
import { t } from "#host/text.ts";
import { stepDialog } from "#ui/actions/form.ts";
import type { Strike } from "#age/attack/rules/strike.ts";
import type { StrikeState } from "#age/attack/state.ts";
import { strikeCard } from "#age/attack/strike-card.ts";
import type { AgeSnapshot } from "#age/character/rules/character.ts";
import { sight, targetSubject } from "#age/attack/targets.ts";
import { ageCharacter, ageSnapshot } from "#age/data/snapshot.ts";
import { AGE } from "#age/game.ts";
import { testForm } from "#age/test/form.ts";
import { CAST, castCost, castOnOthers, priceOf, resistanceTest } from "./rules/cast.ts";
import { findUpkeep } from "./rules/upkeep.ts";
import { maintain } from "./upkeep.ts";

const shared = strikeCard({
  plays(card) {
    // Its upkeep remembers who may read of it, for when the card is gone.
    const price = (snapshot: AgeSnapshot, origin: Origin, strike: Strike): Spending =>
      castCost(snapshot, origin, strike, { audience: card.readers });
    return { game: AGE, rules: { ...CAST, price } };
  },
  /** M4: a resistance is a test like any other. */
  dialog({ state }, { step, at, actor }) {
    if (step !== "resist") return undefined;
    const form = testForm(actor, {
      ...resistanceTest(state, at),
      title: t("Age.Spell.ResistTitle", { name: state.name }),
      mode: "public",
      fixed: ["attribute", "target", "mode"],
    });
    return stepDialog(form, ({ targets }: StrikeState) => targets[at]?.resistance);
  },
});

export const spellCard: CardKind<StrikeState> = {
  ...shared,
  type: "age-spell",
  watches: (card) => [...shared.watches(card), ...(card.state.spell?.upkeep ? [card.subject?.uuid] : [])],
  async view(card) {
    const upheld = card.isMine && card.actor && findUpkeep(ageCharacter(card.actor), card.id)?.name;
    return { ...(await shared.view(card)), upheld };
  },
  forOthers(card, others) {
    if (!card.state.record.outcome.success) return undefined;
    const { actor } = card.about();
    const origin = { who: actor.uuid, key: card.id };
    const strike = castOnOthers(ageSnapshot(actor, ...others), origin, card.state, sight(actor, [...others]));
    const subjects = others.map(targetSubject);
    return { ...strike, targets: strike.targets.map((target, at) => ({ ...target, subject: subjects[at] ?? null })) };
  },
  clicks: { ...shared.clicks, maintain: (card) => maintain(card.about().actor, card.id) },
  commands: {
    ...shared.commands,
    open: {
      ...shared.commands.open,
      run(card, args) {
        if (card.applied("cost")) return;
        const { actor } = card.about(card.sender);
        // Another casting has spent the PM since this one was checked.
        const isUnpaid = priceOf(card.state) > poolOf(ageCharacter(actor), "mana").value && !card.sender.isGM;
        return isUnpaid ? card.markVoided() : shared.commands.open.run(card, args);
      },
    },
  },
};
