/** The price of the rules that were picked for a test. Tests have many kinds of card, so it has one of its own. */
import { saysWhileDone } from "#ui/cards/note.ts";
import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { postCard } from "#ui/cards/send.ts";
import { pickedPrice, pickedRules } from "#engine/powers/offers.ts";
import { labelOf } from "#engine/powers/rule.ts";
import type { Context, Picks } from "#engine/powers/vocabulary.ts";
import { present } from "#engine/procedure.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { commit } from "#host/executor/commit.ts";
import { snapshotOf } from "#host/executor/snapshot.ts";
import { gameOf } from "./held.ts";

interface PaidState {
  names: string[];
  facts: Context["facts"];
  picks: Picks;
}

function contextFor(actor: Actor, { facts, picks }: Omit<PaidState, "names">): Context {
  const snapshot = snapshotOf(gameOf(actor), [actor]);
  const self = present(snapshot, actor.uuid);
  return { snapshot, self, moment: "testing", facts, picks };
}

export const paidCard: CardKind<PaidState> = {
  type: "core-paid",
  ...saysWhileDone("Power.PaidForTest"),
  title: ({ state }) => state.names.join(", "),
  commands: {
    open: {
      may: subjectOwner,
      run(card) {
        const { actor } = card.about(card.sender);
        const { changes, tallies } = pickedPrice(gameOf(actor).vocabulary, contextFor(actor, card.state));
        return commit(card, { changes: [{ who: actor.uuid, key: "cost", changes, cost: true }], tallies });
      },
    },
  },
};

/** Pays for what was picked for a test that has just been rolled, if anything was. */
export async function payForTest(actor: Actor, { facts, picks = {} }: Context, mode: Mode): Promise<void> {
  const rules = pickedRules(gameOf(actor).vocabulary, contextFor(actor, { facts, picks }));
  if (rules.length)
    await postCard(paidCard, { actor, mode, state: { names: rules.map(({ held }) => labelOf(held)), facts, picks } });
}
