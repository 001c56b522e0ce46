import { subjectOwner, type CardKind } from "../../core/cards/kind.ts";
import { takeAction } from "../turns/turn.ts";
import { ACTIONS } from "../rules/turns.ts";
import type { StrikeState } from "./strike-state.ts";
import { strikeCard } from "./strike-card.ts";

export const attackCard: CardKind<StrikeState> = {
  ...strikeCard,
  type: "age-attack",
  commands: {
    ...strikeCard.commands,
    /** K1, K6: an attack takes an action, and spends Mirar whether or not it hits. */
    open: {
      may: subjectOwner,
      async run(card) {
        const { subject, state } = card;
        if (!subject) return;
        const changes = [...takeAction(card.reach(subject), ACTIONS.attack)];
        if (state.aim > 0) changes.push({ op: "add", path: "system.aim", amount: -state.aim });
        if (changes.length) await card.apply({ key: "cost", subject, changes, cost: true });
      },
    },
  },
};
