/** C8: the PE spent on a test or on an FD by itself. Those have many kinds of card, so this has one of its own. */
import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { apply } from "#host/executor/commit.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { t } from "#host/text.ts";
import { saysWhileDone } from "#ui/cards/note.ts";
import { postCard } from "#ui/cards/send.ts";
import { readNumber } from "#ui/forms/values.ts";
import { MOST_TEST_PE, spendPe } from "#alpha/character/rules/pe.ts";

export const peCard: CardKind<{ pe: number }> = {
  type: "alpha-spent-pe",
  ...saysWhileDone("Alpha.Spend.Paid"),
  title: ({ state: { pe } }) => t("Alpha.Spend.Tag", { pe }),
  commands: {
    open: {
      may: subjectOwner,
      run(card) {
        const { actor } = card.about(card.sender);
        const changes = spendPe(readNumber(card.state.pe, t("Alpha.Pe.Short"), 1, MOST_TEST_PE));
        // The roll that they bought stands on another card, so only the narrator gives them back.
        return apply(card, [{ who: actor.uuid, key: "cost", changes, cost: true, locked: true }]);
      },
    },
  },
};

export async function payPe(actor: Actor, pe: number | undefined, mode: Mode): Promise<void> {
  if (pe) await postCard(peCard, { actor, mode, state: { pe } });
}
