import { saysWhileDone } from "#ui/cards/note.ts";
import { narratorOnly, type CardKind } from "#host/cards/kind.ts";
import { set, type Change, type Place } from "#engine/change.ts";
import type { Application } from "#engine/procedure.ts";
import type { Subject } from "#host/subject.ts";
import { apply } from "#host/executor/commit.ts";
import { t } from "#host/text.ts";
import { POOLS, POOL_PATHS, type Character, type PoolName } from "#engine/character.ts";
import { valueIn } from "#engine/json.ts";
import { ordersAfterMove, spentUsesOf, usesAfterMove } from "#engine/powers/spent-uses.ts";
import type { Data } from "#engine/system.ts";
import { characterAt } from "#features/belongings/parcels.ts";
import { actorAt } from "#host/foundry/documents.ts";
import type { Counted } from "./counted.ts";

export interface StoredUpdate {
  item: string;
  name: string;
  /** New values of its `system`, by field. */
  fields: Data;
  /** For each of its rules, the place that it had, or null. */
  places?: (number | null)[];
  /** What its new rules add, and its owner's stored numbers give up. */
  counted?: Counted[];
  /** Its entry's stamp. */
  shipped?: string;
}

export type Maxima = Partial<Record<PoolName, { from: number; to: number }>>;

interface Row {
  subject: Subject;
  updates: StoredUpdate[];
  /** The maxima that rise, of the pools that are full. */
  raised?: Maxima;
}

interface RefreshState {
  characters: Row[];
}

function itemChanges({ items }: Character, { item, fields, places, shipped }: StoredUpdate): Change[] {
  const values: [Place["path"], unknown][] = Object.entries(fields).map(([name, value]) => [`system.${name}`, value]);
  if (shipped) values.push(["flags.shipped", shipped]);
  const uses = spentUsesOf(items.find(({ id }) => id === item) ?? { flags: {} });
  if (places && uses.length) values.push(["flags.uses", usesAfterMove(uses, places)]);
  return values.map(([path, value]) => ({ op: "set", item, path, value }));
}

function changesFor(character: Character, { updates, raised = {} }: Row): Change[] {
  let { orders } = character.system;
  for (const { item, places } of updates) if (places) orders = ordersAfterMove(orders, item, places);
  const refills = POOLS.flatMap((name): Change[] => {
    const rise = raised[name];
    return rise ? [{ op: "add", path: POOL_PATHS[name], amount: rise.to - rise.from, max: rise.to }] : [];
  });
  const lowered = updates
    .flatMap(({ counted = [] }) => counted)
    .map(({ path, amount }) => set(path, Number(valueIn(character, path)) - amount));
  const items = updates.flatMap((update) => itemChanges(character, update));
  return [...items, ...lowered, set("system.orders", orders), ...refills];
}

function applicationFor(row: Row, index: number): Application {
  const { subject, updates } = row;
  const actor = actorAt(subject.uuid);
  const items = updates.map(({ name }) => name).join(", ");
  return {
    who: subject.uuid,
    key: String(index),
    changes: actor ? changesFor(characterAt(actor), row) : [],
    note: items ? { key: "Refresh.Items", slots: { items } } : { key: "Refresh.WithBase" },
  };
}

/** One line for each character, which can be undone by itself. */
export const refreshCard: CardKind<RefreshState> = {
  type: "core-refresh",
  ...saysWhileDone("Refresh.Done"),
  title: () => t("Refresh.Title"),
  commands: {
    open: {
      may: narratorOnly,
      run(card) {
        const { characters } = card.state;
        return apply(
          card,
          characters.map(applicationFor),
          characters.map(({ subject }) => subject),
        );
      },
    },
  },
};
