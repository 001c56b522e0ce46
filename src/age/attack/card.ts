import { subjectOwner, type CardKind } from "../../core/cards/kind.ts";
import { apply } from "../../core/table/commit.ts";
import { ageSnapshot } from "../data/snapshot.ts";
import { attackCost } from "../rules/attacking.ts";
import type { StrikeState } from "./state.ts";
import { strikeCard } from "./strike-card.ts";

export const attackCard: CardKind<StrikeState> = {
  ...strikeCard,
  type: "age-attack",
  commands: {
    ...strikeCard.commands,
    open: {
      may: subjectOwner,
      async run(card) {
        const { actor } = card.about(card.sender);
        const cost = attackCost(ageSnapshot(), actor.uuid, card.state);
        if (cost.length) await apply(card, cost);
      },
    },
  },
};
