/** T4, K11: the stunt picker, for any card whose state holds a test. Draw it with the `age/partials/stunts` partial. */
import type { Card } from "#host/cards/card.ts";
import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { send } from "#ui/cards/send.ts";
import { POOL_PATHS } from "#engine/character.ts";
import type { Application, Procedure } from "#engine/procedure.ts";
import { showDice } from "#host/foundry/dice.ts";
import { Refusal } from "#host/notices.ts";
import { summaryOf } from "#features/powers/summary.ts";
import type { Data } from "#engine/system.ts";
import { apply } from "#host/executor/commit.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { playOut } from "#ui/rolls/play-out.ts";
import { replay } from "#host/executor/host.ts";
import { undoEntries } from "#host/executor/undo.ts";
import { ageCharacter, ageSnapshot } from "#age/data/snapshot.ts";
import { effectText } from "#age/data/stunt.ts";
import {
  balanceOf,
  buyStunt,
  buyerApplications,
  isPurchaseKey,
  purseOf,
  type NamedStunt,
  type Occasion,
  type StuntState,
} from "./rules/buy.ts";
import { pricedFor } from "./rules/price.ts";
import { affordableStunts, returnStunt, type StuntPurse } from "./rules/purse.ts";
import { stuntsOnOffer } from "./offers.ts";

/** Whether any of the card's result is applied. Undoing that opens the picker again. */
export const isSettled = (card: Card): boolean => card.entries.some(({ cost }) => !cost);

/** The PM that the card took. */
export function manaPaid(card: Card): number {
  const price = card.applied("cost")?.lines.find((line) => "path" in line && line.path === POOL_PATHS.mana);
  return price && "path" in price ? price.from - price.to : 0;
}

const purseOn = (card: Card<StuntState>, fit?: Occasion): StuntPurse<NamedStunt> =>
  purseOf(card.actor ? ageCharacter(card.actor) : undefined, card.state, { ...fit, settled: isSettled(card) });

/** The PF that can still be spent. */
export const pointsLeft = (card: Card<StuntState>): number =>
  balanceOf(card.state) > 0 && !purseOn(card).lapsed ? balanceOf(card.state) : 0;

/** Format 1 applied all purchases with the card's result, under the key "stunts". */
function forBuyer(card: Card<StuntState>): Application[] {
  const { actor, state } = card;
  if (!actor || !state.bought?.length || card.applied("stunts")) return [];
  return buyerApplications(ageSnapshot(actor), actor.uuid, state, manaPaid(card));
}

/** What purchases have yet to do to their buyer, on a card that format 1 left waiting. */
export const owedToBuyer = (card: Card<StuntState>): Application[] =>
  (card.state.record.stamp?.serial ?? 0) > 0 ? [] : forBuyer(card).filter(({ key }) => !card.applied(key));

/** After purchases were taken back or dropped: undoes what they did to their buyer. */
export async function undoUnbought(card: EditableCard<StuntState>): Promise<void> {
  const standing = forBuyer(card).map(({ key }) => key);
  const gone = card.entries.filter(({ key }) => isPurchaseKey(key) && !standing.includes(key));
  if (gone.length) await undoEntries(card, gone);
}

/** Format 1 counted the later tests on each card, and an actor's own count starts from 0. */
export function upgradeStunts<S extends StuntState>({ laterTests = 0, ...state }: Data, card: Card): S {
  // The cast: all else is stored alike in both formats.
  const kept = state as Data & S;
  const stamp = { actor: card.subject?.uuid ?? "", serial: 0 - Number(laterTests) };
  return { ...kept, record: { ...kept.record, stamp } };
}

/** A description's words, without its secrets. A template's content is inert. */
function plainText(html: string): string {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const secret of content.querySelectorAll(".secret")) secret.remove();
  return content.textContent?.trim() ?? "";
}

type Picker<S> = Required<Pick<CardKind<S>, "clicks" | "commands" | "watches">> & {
  view(card: Card<S>): Promise<object | null>;
};

/** `fit` says which stunts suit a card's roll. */
export function stuntPicker<S extends StuntState>(fit: (state: S) => Occasion): Picker<S> {
  async function buying(card: Card<S>, id: unknown): Promise<Procedure<S>> {
    const { actor } = card.about();
    const offer = (await stuntsOnOffer(actor)).find((one) => one.id === id);
    if (!offer) throw new Refusal("Age.Stunt.Gone");
    const { description, ...stunt } = offer;
    const occasion = { ...fit(card.state), settled: isSettled(card), paid: manaPaid(card) };
    return buyStunt(ageSnapshot(actor, ...(occasion.against ?? [])), actor.uuid, card.state, stunt, occasion);
  }

  async function offersOn({ actor, state }: Card<S>): ReturnType<typeof stuntsOnOffer> {
    if (!actor) return [];
    const [offers, { against = [] }] = [await stuntsOnOffer(actor), fit(state)];
    const snapshot = ageSnapshot(actor, ...against);
    return offers.map((offer) => pricedFor(snapshot, actor.uuid, offer, against));
  }

  return {
    watches: (card) => (pointsLeft(card) ? [card.subject?.uuid] : []),
    async view(card) {
      const { state, isMine } = card;
      if (!state.record.outcome.stuntPoints && !state.bought?.length) return null;
      const purse = purseOn(card, fit(state));
      const left = pointsLeft(card);
      const offers = isMine && left ? affordableStunts(await offersOn(card), purse) : [];
      const row = (stunt: NamedStunt): object => ({
        ...stunt,
        does: [effectText(stunt.effect), ...summaryOf({ type: "age-stunt" }, stunt.rules)].filter(Boolean).join(" · "),
      });
      return {
        left,
        lapsed: purse.lapsed && Math.max(0, balanceOf(state)),
        bought: purse.bought.map(row),
        returnable: isMine && !isSettled(card),
        offers: offers.map((offer) => ({ ...row(offer), hint: plainText(offer.description) })),
      };
    },
    clicks: {
      async buy(card, { stunt }) {
        const played = await playOut(await buying(card, stunt));
        if (!played) return;
        await Promise.all(played.rolls.map(({ roll }) => showDice(roll, card.message)));
        await send(card, "buy", { stunt, answers: played.answers });
      },
    },
    commands: {
      buy: {
        may: subjectOwner,
        async run(card, { stunt, answers }) {
          const { outcome, changes } = replay(card, await buying(card, stunt), answers);
          Object.assign(card.state, outcome);
          if (changes.length) await apply(card, changes);
        },
      },
      takeBack: {
        may: subjectOwner,
        async run(card, { stunt }) {
          if (isSettled(card)) throw new Refusal("Age.Strike.Settled");
          card.state.bought = returnStunt(String(stunt), card.state.bought ?? []);
          await undoUnbought(card);
        },
      },
    },
  };
}
