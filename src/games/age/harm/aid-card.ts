/** H3: the card of first aid, which is about the healer. */
import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { apply } from "#host/executor/commit.ts";
import { nameOf, type Subject } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { partsGiven } from "#ui/cards/lines.ts";
import { ageSnapshot } from "#age/data/snapshot.ts";
import { reportCardView } from "#age/test/report-card.ts";
import type { TestRecord } from "#age/test/rules/roll-test.ts";
import { recordSummary, testLine } from "#age/test/view.ts";
import { firstAidTo } from "./rules/dying-test.ts";

export const aidCard: CardKind<{ record: TestRecord; patient: Subject }> = {
  type: "age-aid",
  template: "age/report-card",
  title: () => t("Age.Aid.Title"),
  report(card) {
    const { record, patient } = card.state;
    const told = record.outcome.success ? card.stands("aid") && "Age.Aid.Done" : "Age.Aid.Failed";
    const notes = partsGiven(told && t(told, { name: nameOf(patient) }));
    return { result: recordSummary(record), lines: [testLine(record, false)], notes };
  },
  view(card) {
    const { record, patient } = card.state;
    const due = card.isMine && record.outcome.success === true && !card.applied("aid");
    const text = t("Age.Aid.Stabilise", { name: nameOf(patient) });
    return reportCardView(card, [due && { click: "open", text }], record);
  },
  commands: {
    open: {
      may: subjectOwner,
      async run(card) {
        if (card.applied("aid")) return;
        const { record, patient } = card.state;
        const origin = { who: card.about().actor.uuid, key: card.id };
        await apply(card, firstAidTo(patient.uuid).lands(ageSnapshot(patient.uuid), origin, record, [0]), [patient]);
      },
    },
  },
};
