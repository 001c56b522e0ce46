import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { apply } from "#host/executor/commit.ts";
import { attackCost } from "./rules/weapon-attack.ts";
import { strikeSnapshot, type StrikeState } from "./state.ts";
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
        const cost = attackCost(strikeSnapshot(card), actor.uuid, card.state);
        if (cost.length)
          await apply(
            card,
            cost,
            card.state.targets.map(({ subject }) => subject),
          );
      },
    },
  },
};
