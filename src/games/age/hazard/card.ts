import { narratorOnly, type CardKind } from "#host/cards/kind.ts";
import { readNumber } from "#ui/forms/values.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { diceView } from "#ui/rolls/views.ts";
import { isLeftOut, namesOf, nameOf, portraitOf, type Subject } from "#host/subject.ts";
import { apply } from "#host/executor/commit.ts";
import { t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { ageData } from "#age/data/actor.ts";
import { ageSnapshot } from "#age/data/snapshot.ts";
import { sum } from "#age/rules/terms.ts";
import { HAZARD, type HazardRecord } from "./rules/hazard.ts";

export type HazardState = Omit<HazardRecord, "victims"> & { title: string; victims: Subject[] };

/** A8: the narrator may change the amount for each victim. */
export const hazardCard: CardKind<HazardState> = {
  type: "age-hazard",
  template: "age/hazard-card",
  title: ({ state }) => state.title || t("Age.Hazard.Title"),
  view(card) {
    const { faces, target, penetrating, victims } = card.state;
    const pending = victims.flatMap((subject, index) => {
      const actor = actorAt(subject.uuid);
      if (!actor || isLeftOut(subject) || card.applied(HAZARD.keyOf(index))) return [];
      const reduction = isNarrator() && !penetrating && ageData(actor).reduction.value;
      return { index, reduction, name: nameOf(subject), img: portraitOf(subject) };
    });
    return {
      dice: diceView(faces),
      total: sum(faces),
      target,
      penetrating,
      pending,
      narrator: isNarrator() && pending.length > 0,
      several: isNarrator() && pending.length > 1,
    };
  },
  report({ state: { faces, penetrating, victims } }) {
    const result = t("Age.Hazard.Summary", { total: sum(faces) });
    return {
      result,
      lines: [{ dice: diceView(faces), text: result, badge: penetrating ? t("Age.Hazard.Penetrating") : undefined }],
      notes: [`${t("Party.Targets")}: ${namesOf(victims).join(", ")}`],
    };
  },
  commands: {
    /** To the victim at `index`, or to all who remain. */
    apply: {
      may: narratorOnly,
      run(card, { index, amount }) {
        const record = { ...card.state, amount: readNumber(amount, t("Age.Hazard.Damage"), 0, 9999) };
        const everyone = HAZARD.targets(record);
        const rows = everyone.flatMap((who, at) =>
          (index === undefined ? actorAt(who) : index === `${at}`) ? at : [],
        );
        return apply(
          card,
          HAZARD.lands(ageSnapshot(...everyone), { who: "", key: card.id }, record, rows),
          record.victims,
        );
      },
    },
  },
};
