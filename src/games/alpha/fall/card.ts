import { FALL_MAX } from "#alpha/hazard/rules/words.ts";
import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { readNumber } from "#ui/forms/values.ts";
import { diceView } from "#ui/rolls/views.ts";
import { commit } from "#host/executor/commit.ts";
import { replay } from "#host/executor/host.ts";
import { formatNumber, t } from "#host/text.ts";
import { seesNumbers } from "#host/viewer.ts";
import { alphaSnapshot } from "#alpha/data/snapshot.ts";
import { resolveFall } from "#alpha/attack/rules/forces.ts";
import { FALL, type Fall } from "./rules/fall.ts";
import { beginAndLand } from "#engine/action/action.ts";
import { applyAgain, withButtons } from "#alpha/character/report-card.ts";

export const readMetres = (metres: unknown): number => readNumber(metres, t("Alpha.Fall.Metres"), 0, FALL_MAX, false);

/** V3: a fall's dice against an FD of A alone. */
export const fallCard: CardKind<Fall> = {
  type: "alpha-fall",
  ...withButtons((card) => [card.isMine && !card.applied("fall") && applyAgain()]),
  title: ({ state }) => t("Alpha.Fall.Title", { metres: formatNumber(state.metres) }),
  report({ subject, state: { dice, fa, A, damage } }) {
    const impact = t("Alpha.Fall.Impact", { fa });
    const lines = [{ dice: diceView(dice), text: impact }];
    if (!seesNumbers(subject?.uuid)) return { result: impact, lines };
    const met = { verdict: t("Alpha.Attack.Damage", { damage }), hint: t("Alpha.Fall.Sum", { fa, fd: A }) };
    const tone = damage ? "failure" : "success";
    return { result: impact, lines, rows: [{ ...met, subject: null, key: "fall", tone }] };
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
        const procedure = beginAndLand(
          FALL,
          alphaSnapshot(actor),
          { who: actor.uuid, key: card.id },
          readMetres(state.metres),
        );
        const result = replay(card, procedure, { given: [state.dice] });
        Object.assign(state, result.outcome);
        await commit(card, result);
      },
    },
  },
};
