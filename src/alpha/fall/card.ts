import { subjectOwner, type CardKind } from "../../core/cards/kind.ts";
import { readFaces } from "../../core/foundry/dice.ts";
import { readNumber } from "../../core/forms/values.ts";
import { formatNumber, t } from "../../core/text.ts";
import { dieView } from "../test/view.ts";
import { fallDice, resolveFall } from "../rules/attack.ts";
import { about, showsNumbers } from "../character/about.ts";

export interface FallState {
  metres: number;
  dice: number[];
  /** The Armadura that met the fall. */
  A: number;
}

export const FALL_MAX = 1000;

export const readMetres = (metres: unknown): number => readNumber(metres, t("Alpha.Fall.Metres"), 0, FALL_MAX, false);

/** V3: a fall's dice against an FD of A alone. */
export const fallCard: CardKind<FallState> = {
  type: "alpha-fall",
  template: "alpha/fall-card",
  title: ({ state }) => t("Alpha.Fall.Title", { metres: formatNumber(state.metres) }),
  view(card) {
    const { fa, fd, damage } = resolveFall(card.state);
    return {
      dice: card.state.dice.map((face) => dieView(face)),
      fa,
      met: showsNumbers(card) && { fd, damage },
      again: card.isMine && !card.applied("fall"),
    };
  },
  commands: {
    open: {
      may: subjectOwner,
      async run(card) {
        if (card.applied("fall")) return;
        const { state } = card;
        const { subject, data } = about(card, card.sender);
        state.A = data.stats.A;
        const { damage } = resolveFall({ dice: readFaces(state.dice, fallDice(readMetres(state.metres))), A: state.A });
        await card.apply({ key: "fall", subject, changes: data.damage(damage) });
      },
    },
  },
};
