import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { nameOf, type Subject } from "#host/subject.ts";
import { commit } from "#host/executor/commit.ts";
import { t } from "#host/text.ts";
import { ageSnapshot } from "#age/data/snapshot.ts";
import { firstAidResult } from "./rules/dying-test.ts";
import type { TestRecord } from "#age/test/rules/roll-test.ts";
import { acceptRecord, demandsOf } from "#age/test/record.ts";
import { passView, recordSummary } from "#age/test/view.ts";
import { aidForum } from "./forum.ts";

/** H3: first aid. The card is about the healer. */
export const aidCard: CardKind<{ record: TestRecord; patient: Subject }> = {
  type: "age-aid",
  template: "age/aid-card",
  title: () => t("Age.Aid.Title"),
  view(card) {
    const { record, patient } = card.state;
    const pending = record.outcome.success && !card.applied("aid");
    return {
      roll: passView(record),
      text: !pending && t(record.outcome.success ? "Age.Aid.Done" : "Age.Aid.Failed", { name: nameOf(patient) }),
      button: pending && card.isMine && t("Age.Aid.Stabilise", { name: nameOf(patient) }),
    };
  },
  forum: aidForum,
  summary: ({ state }) => recordSummary(state.record),
  commands: {
    open: {
      may: subjectOwner,
      async run(card) {
        if (card.applied("aid")) return;
        const { record, patient } = card.state;
        const pair = { healer: card.about().actor.uuid, patient: patient.uuid };
        const result = firstAidResult(ageSnapshot(patient.uuid), pair, acceptRecord(record, demandsOf("firstAid")));
        await commit(card, result, { known: [patient] });
      },
    },
  },
};
