import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { readNumber } from "#ui/forms/values.ts";
import { dieView } from "#ui/rolls/views.ts";
import { commit } from "#host/executor/commit.ts";
import { replay } from "#host/executor/host.ts";
import { formatNumber, t } from "#host/text.ts";
import { seesNumbers } from "#host/viewer.ts";
import { alphaSnapshot } from "#alpha/data/snapshot.ts";
import { resolveFall } from "#alpha/attack/rules/forces.ts";
import { takeFall, type Fall } from "./rules/fall.ts";
import { fallForum } from "./forum.ts";

export const FALL_MAX = 1000;

export const readMetres = (metres: unknown): number => readNumber(metres, t("Alpha.Fall.Metres"), 0, FALL_MAX, false);

/** V3: a fall's dice against an FD of A alone. */
export const fallCard: CardKind<Fall> = {
  type: "alpha-fall",
  template: "alpha/fall-card",
  title: ({ state }) => t("Alpha.Fall.Title", { metres: formatNumber(state.metres) }),
  forum: fallForum,
  summary: ({ subject, state: { fa, damage } }) =>
    seesNumbers(subject?.uuid) ? t("Alpha.Attack.Damage", { damage }) : t("Alpha.Fall.Impact", { fa }),
  view(card) {
    const { dice, fa, A, damage } = card.state;
    return {
      dice: dice.map((face) => dieView(face)),
      fa,
      met: seesNumbers(card.subject?.uuid) && { fd: A, damage },
      again: card.isMine && !card.applied("fall"),
    };
  },
  upgrade(stored) {
    const old = stored as Pick<Fall, "metres" | "dice" | "A">;
    const { fa, damage } = resolveFall(old);
    return { ...old, fa, damage };
  },
  commands: {
    open: {
      may: subjectOwner,
      async run(card) {
        if (card.applied("fall")) return;
        const { state } = card;
        const { actor } = card.about(card.sender);
        const procedure = takeFall(alphaSnapshot(actor), actor.uuid, readMetres(state.metres));
        const result = replay(card, procedure, { given: [state.dice] });
        Object.assign(state, result.outcome);
        await commit(card, result);
      },
    },
  },
};
