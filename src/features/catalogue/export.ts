/** Exportar pasta: a folder of the world's items, with its subfolders, as one file. */
import { grantsOf, type ItemSource } from "#engine/grants/read.ts";
import { FORMAT, SYSTEM_ID } from "#engine/system.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { render } from "#host/templates.ts";
import { fold, plural, t } from "#host/text.ts";
import { ask } from "#ui/forms/ask.ts";
import { selectField, type Option } from "#ui/forms/field.ts";
import { exceedsLimits, filedFolder, filedItem, MAX_BYTES, tooLarge, type Bundle } from "./bundle.ts";
import { isShipped } from "./catalogue.ts";

const parentOf = ({ _source }: { _source: { folder?: string | null } }): string | null => _source.folder ?? null;

const foldersIn = (parent: string | null): Folder[] =>
  game.folders
    .filter((folder) => folder.type === "Item" && parentOf(folder) === parent)
    .sort((a, b) => a.name.localeCompare(b.name));

const withSubfolders = (folder: Folder): Folder[] => [folder, ...foldersIn(folder.id).flatMap(withSubfolders)];

function bundleOf(root: Folder): Bundle {
  const folders = withSubfolders(root).map((one) => filedFolder(one.toObject(), one === root ? null : parentOf(one)));
  const items = game.items
    .filter((item) => Boolean(rulesetOf(item)) && folders.some(({ _id }) => _id === parentOf(item)))
    // The double cast: the League's types know only the sub-types declared to them at compile time.
    .map((item) => filedItem(item.toObject() as unknown as ItemSource, parentOf(item) ?? ""));
  return { [SYSTEM_ID]: "items", format: FORMAT, folders, items };
}

/** The names of what its items grant that is neither in it nor ours. */
function leftBehind({ items }: Bundle): string[] {
  const inside = new Set(items.map(({ _id }) => `Item.${_id}`));
  const references = items.flatMap(grantsOf).flatMap((grant) => grant.references);
  return [...new Set(references.filter(({ uuid }) => !inside.has(uuid) && !isShipped(uuid)).map(({ name }) => name))];
}

const optionsIn = (parent: string | null, path: string): Option[] =>
  foldersIn(parent).flatMap(({ id, name }) => [
    { value: id ?? "", label: path + name },
    ...optionsIn(id, `${path}${name} / `),
  ]);

function download(text: string, name: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export async function exportFolder(): Promise<void> {
  const options = optionsIn(null, "");
  if (!options[0]) throw new Refusal("Share.Export.noFolder");
  const chosen = await ask({
    title: t("Share.Export.title"),
    text: t("Share.Export.explained"),
    fields: [selectField("folder", "Share.Export.folder", options[0].value, options, { wide: true })],
    buttons: { save: t("Share.Export.save") },
    read(values) {
      const folder = game.folders.get(values.text("folder"));
      const bundle = folder && bundleOf(folder);
      if (!folder || !bundle?.items.length) throw new Refusal("Share.Export.empty");
      const text = JSON.stringify(bundle);
      if (exceedsLimits(bundle) || new Blob([text]).size > MAX_BYTES) throw tooLarge(folder.name);
      return { bundle, text, name: folder.name };
    },
    preview({ bundle }) {
      const names = leftBehind(bundle).join(", ");
      const notes = [plural("Share.Export.count", bundle.items.length), names && t("Share.Export.outside", { names })];
      return render("core/partials/odds", { note: notes.join(" ") });
    },
  });
  if (!chosen) return;
  const slug = fold(chosen.name).match(/[a-z\d]+/g) ?? [];
  download(chosen.text, `${[SYSTEM_ID, ...slug].join("-")}.json`);
}
