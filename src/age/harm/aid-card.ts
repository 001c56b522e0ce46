import { subjectOwner, type CardKind } from "../../core/cards/kind.ts";
import { Refusal } from "../../core/notices.ts";
import { nameOf, requireActor, type Subject } from "../../core/subject.ts";
import { t } from "../../core/text.ts";
import { STABILISE, dyingEffect } from "./state.ts";
import { acceptRecord, demandsOf, type TestRecord } from "../test/record.ts";
import { passView } from "../test/view.ts";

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
  commands: {
    open: {
      may: subjectOwner,
      async run(card) {
        const { record, patient } = card.state;
        const { outcome } = acceptRecord(record, demandsOf("firstAid"));
        if (!outcome.success || card.applied("aid")) return;
        if (!dyingEffect(requireActor(patient, card.sender)))
          throw new Refusal("Age.Aid.NotDying", { name: nameOf(patient, card.sender) });
        await card.apply({ key: "aid", subject: patient, changes: STABILISE });
      },
    },
  },
};
