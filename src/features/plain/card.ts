import { isUndone } from "#ui/cards/report.ts";
import type { Card } from "#host/cards/card.ts";
import type { CardKind } from "#host/cards/kind.ts";
import type { Command } from "#host/executor/command.ts";
import { POOL_MAX } from "#host/data/fields.ts";
import { characterOf } from "#host/data/character.ts";
import { readNumber } from "#ui/forms/values.ts";
import { namesOf, controls, nameOf, type Subject } from "#host/subject.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { apply } from "#host/executor/commit.ts";
import type { Data } from "#engine/system.ts";
import { t } from "#host/text.ts";

/** A plain amount of damage or healing. Each ruleset's data model says what it comes to. */
export interface Amount {
  kind: "damage" | "healing";
  amount: number;
  penetrating: boolean;
}

export interface ChangeState extends Amount {
  targets: Subject[];
}

export const readAmount = (value: unknown): number => readNumber(value, t("Plain.Amount"), 0, POOL_MAX);

export const amountName = ({ kind, penetrating }: Omit<Amount, "amount">): string =>
  t(`Plain.${kind === "damage" && penetrating ? "penetrating" : kind}`);

/** The targets with their ledger keys: the one that `args` names, or all. */
const chosen = (card: Card<ChangeState>, { key: wanted }: Data = {}): { key: string; subject: Subject }[] =>
  card.state.targets
    .map((subject, index) => ({ key: String(index), subject }))
    .filter(({ key }) => wanted === undefined || key === wanted);

const applying: Command<ChangeState> = {
  may: (card, sender, args) => chosen(card, args).every(({ subject }) => controls(subject.uuid, sender)),
  run(card, args) {
    const { kind, penetrating } = card.state;
    const amount = readAmount(card.state.amount);
    return apply(
      card,
      chosen(card, args).map(({ key, subject }) => {
        const data = characterOf(actorAt(subject.uuid));
        const changes = kind === "healing" ? data?.heal(amount) : data?.damage(amount, { penetrating });
        return { key, who: subject.uuid, changes: changes ?? [] };
      }),
      card.state.targets,
    );
  },
};

export const changeCard: CardKind<ChangeState> = {
  type: "core-change",
  template: "core/change-card",
  title: ({ state }) => `${amountName(state)}: ${state.amount}`,
  // The ledger tells of those on whom it stands.
  report: (card) => ({
    result: namesOf(card.entries.map(({ subject }) => subject)).join(", "),
    rows: chosen(card).flatMap((row) => (isUndone(card, row.key) ? { ...row, verdict: "" } : [])),
  }),
  view: (card) => ({
    pending: chosen(card)
      .filter(({ key, subject }) => !card.applied(key) && actorAt(subject.uuid) && controls(subject.uuid))
      .map(({ key, subject }) => ({ key, name: nameOf(subject) })),
  }),
  commands: { open: applying, apply: applying },
};
