import { narratorOnly, type CardKind } from "#host/cards/kind.ts";
import type { Change } from "#engine/change.ts";
import type { Application } from "#engine/procedure.ts";
import type { Subject } from "#host/subject.ts";
import { apply } from "#host/executor/commit.ts";
import { t } from "#host/text.ts";
import type { ItemUpdate } from "./find.ts";

interface RefreshState {
  characters: { subject: Subject; updates: Omit<ItemUpdate, "lines">[] }[];
}

export const changesFor = (updates: readonly Pick<ItemUpdate, "item" | "fields">[]): Change[] =>
  updates.flatMap(({ item, fields }) =>
    Object.entries(fields).map(([name, value]): Change => ({ op: "set", item, path: `system.${name}`, value })),
  );

/** One line for each character, which can be undone by itself. */
export const refreshCard: CardKind<RefreshState> = {
  type: "core-refresh",
  template: "core/note-card",
  title: () => t("Refresh.Title"),
  view: () => ({ text: t("Refresh.Done") }),
  commands: {
    open: {
      may: narratorOnly,
      run(card) {
        const { characters } = card.state;
        const applications = characters.map(({ subject, updates }, index): Application => ({
          who: subject.uuid,
          key: String(index),
          changes: changesFor(updates),
          note: { key: "Refresh.Items", slots: { items: updates.map(({ name }) => name).join(", ") } },
        }));
        return apply(
          card,
          applications,
          characters.map(({ subject }) => subject),
        );
      },
    },
  },
};
