/** T4, K11: the stunt picker, for any card whose state holds a test. Draw it with the `age/partials/stunts` partial. */
import { cardsOf, type Card } from "../../core/cards/card.ts";
import type { Application, EditableCard } from "../../core/table/editable-card.ts";
import { subjectOwner, type CardKind } from "../../core/cards/kind.ts";
import { send } from "../../core/cards/send.ts";
import { readFaces, rollD6 } from "../../core/foundry/dice.ts";
import { Refusal } from "../../core/notices.ts";
import { requireActor } from "../../core/subject.ts";
import { ownChanges, stuntsOnOffer, type NamedStunt } from "./offers.ts";
import { effectText } from "../data/stunt.ts";
import type { TestRecord } from "../test/record.ts";
import * as rules from "../rules/stunts.ts";

export interface StuntState {
  record: TestRecord;
  bought?: NamedStunt[];
  /** Every d6 rolled for a stunt. They stay when it is taken back, so that buying it again rolls nothing. */
  stuntDice?: number[];
  /** How many tests the actor has rolled since. */
  laterTests?: number;
}

export const effectsOf = ({ bought = [] }: StuntState): ReturnType<typeof rules.stuntEffects> =>
  rules.stuntEffects(bought);

/** Whether any of the card's result is applied. Undoing that opens the picker again. */
export const isSettled = (card: Card): boolean => card.entries.some(({ cost }) => !cost);

const hasLapsed = (card: Card<StuntState>): boolean =>
  isSettled(card) || (card.state.laterTests ?? 0) > effectsOf(card.state).extraActions;

const balance = ({ record, bought = [] }: StuntState): number =>
  rules.stuntPointsLeft({ points: record.outcome.stuntPoints, bought });

/** The PF that can still be spent. */
export const pointsLeft = (card: Card<StuntState>): number => (hasLapsed(card) ? 0 : Math.max(0, balance(card.state)));

/** After a roll is judged anew: purchases that it no longer pays for are dropped. */
export function dropUnpaid(state: StuntState): void {
  if (balance(state) < 0) state.bought = [];
}

/** What the purchases do to the card's own actor. The key is applied with the first of the card's result. */
export function ownApplication(card: Card<StuntState>): Application[] {
  const { subject, state } = card;
  if (!subject || !state.bought?.length) return [];
  const price = card.applied("cost")?.lines.find((line) => "path" in line && line.path === "system.mana.value");
  const paid = price && "path" in price ? price.from - price.to : 0;
  return [{ key: "stunts", subject, changes: ownChanges(requireActor(subject), state.bought, paid) }];
}

/** Tells an actor's cards with PF that it has rolled again. */
export function lapseStunts(actor: Actor): void {
  for (const card of cardsOf<StuntState>()) {
    if (card.subject?.uuid !== actor.uuid || card.voided || !card.kind?.commands?.lapse) continue;
    // A card that is out of this user's reach must not disturb the new roll.
    if (card.state.record?.outcome.stuntPoints && !hasLapsed(card)) send(card, "lapse").catch(() => null);
  }
}

/** A description's words, without its secrets. A template's content is inert. */
function plainText(html: string): string {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const secret of content.querySelectorAll(".secret")) secret.remove();
  return content.textContent?.trim() ?? "";
}

type Picker<S> = Required<Pick<CardKind<S>, "clicks" | "commands">> & { view(card: Card<S>): Promise<object | null> };

/** `fit` says which stunts suit a card's roll. */
export function stuntPicker<S extends StuntState>(
  fit: (state: S) => Pick<rules.StuntPurse, "kinds" | "damaging">,
): Picker<S> {
  const purseOf = (card: Card<S>): rules.StuntPurse<NamedStunt> => ({
    ...fit(card.state),
    points: card.state.record.outcome.stuntPoints,
    bought: card.state.bought ?? [],
    lapsed: hasLapsed(card),
  });

  async function quote(card: Card<S>, id: unknown): Promise<{ bought: NamedStunt[]; dice: number; refusal: string }> {
    const offer = (await stuntsOnOffer(card.actor)).find((one) => one.id === id);
    if (!offer) throw new Refusal("Age.Stunt.Gone");
    const { description, ...stunt } = offer;
    const purse = purseOf(card);
    const bought = [...purse.bought, stunt];
    const dice = Math.max(0, rules.stuntEffects(bought).damageDice - (card.state.stuntDice?.length ?? 0));
    return { bought, dice, refusal: rules.stuntRefusal(stunt, purse) ?? "" };
  }

  function checkOpen(card: EditableCard<S>): void {
    if (isSettled(card)) throw new Refusal("Age.Strike.Settled");
  }

  return {
    async view(card) {
      const purse = purseOf(card);
      if (!purse.points && !purse.bought.length) return null;
      const left = pointsLeft(card);
      const offers = card.isMine && left ? rules.affordableStunts(await stuntsOnOffer(card.actor), purse) : [];
      const row = (stunt: NamedStunt): object => ({ ...stunt, does: effectText(stunt.effect) });
      return {
        left,
        lapsed: purse.lapsed && balance(card.state) > 0 && balance(card.state),
        bought: purse.bought.map(row),
        returnable: card.isMine && !isSettled(card),
        offers: offers.map((offer) => ({ ...row(offer), hint: plainText(offer.description) })),
      };
    },
    clicks: {
      async buy(card, { stunt }) {
        const { dice, refusal } = await quote(card, stunt);
        const faces = dice && (!refusal || game.user.isGM) ? await rollD6(dice, card.message) : [];
        await send(card, "buy", { stunt, faces });
      },
    },
    commands: {
      buy: {
        may: subjectOwner,
        async run(card, args) {
          checkOpen(card);
          const { bought, dice, refusal } = await quote(card, args.stunt);
          if (refusal) card.refuse(`Age.Stunt.Refused.${refusal}`);
          if (dice) card.state.stuntDice = [...(card.state.stuntDice ?? []), ...readFaces(args.faces, dice)];
          card.state.bought = bought;
        },
      },
      takeBack: {
        may: subjectOwner,
        run(card, { stunt }) {
          checkOpen(card);
          card.state.bought = rules.returnStunt(String(stunt), card.state.bought ?? []);
        },
      },
      lapse: {
        may: subjectOwner,
        run({ state }) {
          state.laterTests = (state.laterTests ?? 0) + 1;
        },
      },
    },
  };
}
