/** The lists of an encounter's sheet: its foes, its allies and its treasure. */
import { QUANTITY_MAX } from "#engine/belongings/stack.ts";
import { gearModel } from "#features/belongings/parcels.ts";
import { documentAt } from "#features/grants/library.ts";
import type { PreparedSection, PreparedView } from "#features/prepared/kind.ts";
import { carriedOf } from "#host/data/carried.ts";
import { openSheet, storedAt, write } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import type { Ruleset } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import { ask } from "#ui/forms/ask.ts";
import { numberField, selectField } from "#ui/forms/field.ts";
import { refuseAsFoes } from "../at-hand.ts";
import { catalogueOf, foesIn } from "../catalogue.ts";
import { gearOfRow } from "./give.ts";
import { COUNT_MAX, encounterData, type Row } from "./model.ts";
import { actorOf } from "./read.ts";
import { modelOf } from "./save.ts";

const LISTS = ["foes", "allies", "treasure"] as const;
type List = (typeof LISTS)[number];

const listNamed = (name: string | undefined): List => LISTS.find((list) => list === name) ?? "foes";

const mostIn = (list: List): number => (list === "treasure" ? QUANTITY_MAX : COUNT_MAX);

const storedRows = (item: Item, list: List): Row[] => structuredClone(storedAt(item, `system.${list}`) as Row[]);

/** For the `core/partials/encounter-list` partial. */
export async function listView({ item, id, editable }: PreparedView, list: List): Promise<object> {
  const rows = encounterData(item)[list].map(async (row, index) => {
    const found = await (list === "treasure" ? gearOfRow(row) : actorOf(row));
    return { ...row, index, name: found?.name ?? row.name, img: found?.img, gone: !found };
  });
  return {
    id,
    list,
    editable,
    title: t(`Encounter.List.${list}`),
    add: t(`Encounter.Add.${list}`),
    empty: t(`Encounter.Empty.${list}`),
    max: mostIn(list),
    rows: await Promise.all(rows),
  };
}

async function addRow(item: Item, list: List, document: Actor | Item, count: number): Promise<void> {
  const isActor = document instanceof foundry.documents.Actor;
  if (isActor && list === "foes") refuseAsFoes([modelOf(document)]);
  const { uuid, name } = isActor ? modelOf(document) : document;
  const rows = storedRows(item, list);
  const row = rows.find((one) => one.uuid === uuid);
  if (row) row.count = Math.min(mostIn(list), row.count + count);
  else rows.push({ uuid, name, count });
  await write(item, { [`system.${list}`]: rows });
}

function choicesFor(ruleset: Ruleset, list: List): ReturnType<typeof catalogueOf> {
  if (list === "treasure") return catalogueOf(ruleset, "Item", ({ type }) => Boolean(gearModel(type)));
  if (list === "foes") return foesIn(ruleset);
  return catalogueOf(ruleset, "Actor", ({ type }) => !ruleset.actors[type]?.prototype.isHero);
}

async function pick({ item, ruleset }: PreparedView, list: List): Promise<void> {
  const places = choicesFor(ruleset, list);
  const options = places.flatMap(({ label, entries }) =>
    entries.map(({ uuid, name }) => ({
      value: uuid,
      label: uuid.startsWith("Compendium.") ? name : `${name} (${label})`,
    })),
  );
  const answer = await ask({
    title: t(`Encounter.Add.${list}`),
    ruleset: ruleset.id,
    fields: [
      selectField("uuid", `Encounter.List.${list}`, options[0]?.value ?? "", options, { wide: true }),
      numberField("count", "Field.quantity", 1, 1, mostIn(list)),
    ],
    buttons: { add: t("Encounter.Take") },
    read: (values) => ({ uuid: values.text("uuid"), count: values.number("count") }),
  });
  if (!answer) return;
  const found = await documentAt(answer.uuid);
  if (!(found instanceof foundry.documents.Actor || found instanceof foundry.documents.Item))
    throw new Refusal("Notice.Missing");
  await addRow(item, list, found, answer.count);
}

/** What the lists do, whichever section draws them. */
export const EDITING: Pick<PreparedSection, "actions" | "drop"> = {
  actions: {
    pick: (click) => click.editable && pick(click, listNamed(click.data.list)),
    removeRow({ item, data, event }) {
      const list = listNamed(data.list);
      // The second click of a double one would meet the next row.
      if ((event as MouseEvent).detail > 1) return undefined;
      return write(item, { [`system.${list}`]: storedRows(item, list).toSpliced(Number(data.index), 1) });
    },
    async openRow({ data }) {
      const found = await documentAt(data.uuid ?? "");
      if (found instanceof foundry.documents.Actor || found instanceof foundry.documents.Item) openSheet(found);
    },
  },
  async drop({ item }, dropped, zone) {
    if (dropped instanceof foundry.documents.Actor) await addRow(item, zone === "allies" ? zone : "foes", dropped, 1);
    else if (carriedOf(dropped)) await addRow(item, "treasure", dropped, 1);
    else throw new Refusal("Encounter.NotGear");
    return true;
  },
};
