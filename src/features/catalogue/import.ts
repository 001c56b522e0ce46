/** Importar itens: the file that another narrator exported. Importing it again finishes or updates the first time's work. */
import type { ItemSource } from "#engine/grants/read.ts";
import { isRecord, sameJson, stableId } from "#engine/json.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { flagOf, write } from "#host/foundry/documents.ts";
import { attempt, inform, Refusal } from "#host/notices.ts";
import { plural, t } from "#host/text.ts";
import { ask } from "#ui/forms/ask.ts";
import { checkField, type Field } from "#ui/forms/field.ts";
import { filedItem, MAX_BYTES, readBundle, tooLarge, type Bundle, type FiledItem } from "./bundle.ts";

/** How many items go in one write. */
const CHUNK = 100;
const MAX_NAMES = 12;

/** An id that this world has given to an item of another type is changed, with every mention of it. */
function withFreeIds(bundle: Bundle): Bundle {
  const taken = bundle.items.filter(({ _id, type }) => (game.items.get(_id)?.type ?? type) !== type);
  let text = JSON.stringify(bundle);
  for (const { _id, type } of taken) {
    const free = stableId(`${_id} ${type}`);
    text = text.replaceAll(`"Item.${_id}`, `"Item.${free}`).replaceAll(`[Item.${_id}`, `[Item.${free}`);
    text = text.replace(`{"_id":"${_id}","name"`, `{"_id":"${free}","name"`);
  }
  return taken.length ? (JSON.parse(text) as Bundle) : bundle;
}

/** A pasted item's draft and its mark as text, which lie outside its `system`. */
function proseOf({ flags }: FiledItem): unknown {
  const own = flags?.[SYSTEM_ID];
  return (isRecord(own) && own.prose) || null;
}

function differs(filed: FiledItem): boolean {
  // The double cast: the League's types know only the sub-types declared to them at compile time.
  const held = game.items.get(filed._id)?.toObject() as unknown as ItemSource | undefined;
  const essence = (one: FiledItem): unknown[] => [one.name, one.img, one.system, one.effects, proseOf(one)];
  return held !== undefined && !sameJson(essence(filedItem(held, "")), essence(filed));
}

/** Its folder and who may see it stay as this world has them. */
async function replace(filed: FiledItem): Promise<void> {
  const { _id, name, img, system, effects } = filed;
  const item = game.items.get(_id);
  if (!item) return;
  await write(item, { name, img, system }, { diff: false, recursive: false });
  if (!sameJson(flagOf(item, "prose") ?? null, proseOf(filed)))
    await write(item, { [`flags.${SYSTEM_ID}.prose`]: proseOf(filed) });
  const old = item.effects.map(({ id }) => id ?? "");
  if (old.length) await item.deleteEmbeddedDocuments("ActiveEffect", old);
  // The cast: the League's types know only the sub-types declared to them at compile time.
  if (effects.length) await item.createEmbeddedDocuments("ActiveEffect", effects as never[], { keepId: true });
}

/** Creates the items that the world lacks, and the folders that it lacks. Gives how many items. */
async function createMissing({ folders, items }: Bundle, visible: boolean): Promise<number> {
  const { Folder, Item } = foundry.documents;
  const missing = items.filter(({ _id }) => !game.items.has(_id));
  if (!missing.length) return 0;
  for (const folder of folders.filter(({ _id }) => !game.folders.has(_id)))
    await Folder.implementation.createDocuments([{ ...folder, type: "Item" }], { keepId: true });
  const { OBSERVER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const data = missing.map((item) => ({ ...item, ownership: { default: visible ? OBSERVER : NONE } }));
  for (let done = 0; done < data.length; done += CHUNK)
    // The cast: as above.
    await Item.implementation.createDocuments(data.slice(done, done + CHUNK) as never[], { keepId: true });
  return missing.filter(({ _id }) => game.items.has(_id)).length;
}

function namesOf(items: readonly FiledItem[]): string {
  const names = items.slice(0, MAX_NAMES).map(({ name }) => name);
  return names.join(", ") + (items.length > MAX_NAMES ? "…" : "");
}

async function importFile(file: File): Promise<void> {
  if (file.size > MAX_BYTES) throw tooLarge(file.name);
  const bundle = withFreeIds(readBundle(await file.text(), file.name));
  const fresh = bundle.items.filter(({ _id }) => !game.items.has(_id));
  const changed = bundle.items.filter(differs);
  if (!fresh.length && !changed.length) throw new Refusal("Share.Import.nothing", { name: file.name });

  const fields: Field[] = [];
  if (fresh.length)
    fields.push(
      checkField("visible", "Share.Import.visible", false, { wide: true, hint: t("Share.Import.visibleHint") }),
    );
  if (changed.length)
    fields.push(checkField("replace", "Share.Import.replace", false, { wide: true, hint: namesOf(changed) }));
  const slots = { folder: bundle.folders[0]?.name ?? "", names: namesOf(fresh) };
  const chosen = await ask({
    title: t("Share.Import.title"),
    text: fresh.length ? plural("Share.Import.fresh", fresh.length, slots) : t("Share.Import.noneFresh", slots),
    fields,
    buttons: { import: t("Share.Import.submit") },
    read: (values) => ({
      visible: fresh.length > 0 && values.flag("visible"),
      replaced: changed.length && values.flag("replace") ? changed : [],
    }),
  });
  if (!chosen) return;
  const created = await createMissing(bundle, chosen.visible);
  for (const item of chosen.replaced) await replace(item);
  inform(t("Share.Import.done", { created, replaced: chosen.replaced.length }));
}

export function chooseFile(): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json,application/json" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) void attempt(() => importFile(file));
  });
  input.click();
}
