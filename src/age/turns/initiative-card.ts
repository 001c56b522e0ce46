import type { CardKind } from "../../core/cards/kind.ts";
import { t } from "../../core/text.ts";
import type { TestRecord } from "../test/record.ts";
import { recordView } from "../test/view.ts";

export const initiativeCard: CardKind<{ record: TestRecord }> = {
  type: "age-initiative",
  template: "age/partials/roll",
  title: () => t("Age.Turn.Initiative"),
  view: ({ state }) => recordView(state.record),
};
