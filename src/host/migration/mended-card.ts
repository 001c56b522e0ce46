/** Tells the narrator which items were mended, and which may need a look. */
import { stableId, valueIn } from "#engine/json.ts";
import { storedRules } from "#engine/powers/stored.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { createCard } from "#host/cards/create.ts";
import type { CardKind } from "#host/cards/kind.ts";
import { t } from "#host/text.ts";
import { formatOf, worldFormat } from "./format.ts";
import { itemModel } from "./loading.ts";
import { entryId } from "./steps.ts";

/** It is kept on the item, so that the narrator is told even if the tab closes halfway. */
export const MENDED = `flags.${SYSTEM_ID}.mended`;

const LISTS = ["guessed", "homeMade", "restored"] as const;
type List = (typeof LISTS)[number];

/** `owner` is "" for the items that nobody owns. */
type MendedState = Record<List, { owner: string; items: string[] }[]>;

const listsOf = (
  state: MendedState,
): { title: string; hint: string; open: boolean; rows: Record<"owner" | "items", string>[] }[] =>
  LISTS.filter((list) => state[list].length).map((list) => ({
    title: t(`Migration.Mended.${list}.title`, { count: state[list].flatMap(({ items }) => items).length }),
    hint: t(`Migration.Mended.${list}.hint`),
    open: list !== "restored",
    rows: state[list].map(({ owner, items }) => ({
      owner: owner || t("Migration.Mended.Loose"),
      items: items.join(", "),
    })),
  }));

export const mendedCard: CardKind<MendedState> = {
  type: "core-mended",
  template: "core/mended-card",
  title: () => t("Migration.Mended.Title"),
  report({ state }) {
    const lists = listsOf(state);
    return {
      result: lists.map(({ title }) => title).join("; "),
      notes: lists.flatMap(({ title, rows }) => [title, ...rows.map(({ owner, items }) => `${owner}: ${items}`)]),
    };
  },
  folds: false,
  view: ({ state }) => ({ lists: listsOf(state) }),
};

/** Cards are never rewritten, so one of format 1 in a world of format 2 shows that the world went from one to the other. */
export const wasDamaged = (): boolean =>
  worldFormat.get() === 2 && game.messages.some(({ _source }) => formatOf(_source) === 1);

function listOf({ type, _source }: Item): unknown {
  const couldAct = itemModel(type)?.rulesFromFormat1 && !storedRules(_source.system as Data).length;
  return couldAct ? !entryId(_source) && "homeMade" : valueIn(_source, MENDED);
}

function byOwner(items: Item[]): MendedState[List] {
  const rows = new Map<string, Set<string>>();
  for (const { actor, name } of items) rows.set(actor?.name ?? "", new Set(rows.get(actor?.name ?? "")).add(name));
  return [...rows]
    .map(([owner, names]) => ({ owner, items: [...names] }))
    .sort((a, b) => a.owner.localeCompare(b.owner));
}

/** Whispers the card, once, if any of these items was mended or they are known to have been `damaged`. */
export async function tellMended(items: Item[], damaged = false): Promise<void> {
  const rows = (list: List): MendedState[List] => byOwner(items.filter((item) => listOf(item) === list));
  const state = { guessed: rows("guessed"), homeMade: rows("homeMade"), restored: rows("restored") };
  if (!state.guessed.length && !state.restored.length && !(damaged && state.homeMade.length)) return;
  const id = stableId(items.map(({ uuid }) => uuid).join());
  if (!game.messages.has(id)) await createCard(mendedCard, { state, mode: "gm" }, id);
}
