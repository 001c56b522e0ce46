import { DialogV2 } from "./dialog.ts";
import { formGroup, h, select, type Child } from "./dom.ts";
import { host, isV14, localize, t, type Bag, type Loose } from "./host.ts";

/** Asks for a few values; resolves to them, or to null when dismissed. */
export const ask = (title: string, label: string, ...fields: Child[]): Promise<Bag | null> =>
  DialogV2.input({ window: { title }, content: h("div", {}, ...fields), ok: { label } });

export const confirm = (title: string, question: string): Promise<boolean | null> =>
  DialogV2.confirm({
    window: { title },
    content: h("div", {}, h("p", {}, question)),
    yes: { label: t("Sim", "Yes") },
    no: { label: t("Não", "No") },
  });

export const typeLabel = (documentName: string, type: string): string =>
  localize(host.CONFIG[documentName].typeLabels?.[type] ?? `TYPES.${documentName}.${type}`);

/** `Document.createDialog`: asks for a name and one of `types`, creates the document and opens its sheet. */
export async function createDialog(
  this: Loose,
  data: Bag = {},
  options: Bag = {},
  { types }: Bag = {},
  renderOptions: Bag = {},
): Promise<Loose> {
  const name = this.documentName;
  const declared = Object.keys(host.game.system.documentTypes[name] ?? {});
  const choices = declared
    .filter((type) => !types || types.includes(type))
    .map((type): [string, string] => [type, typeLabel(name, type)])
    .sort((a, b) => a[1].localeCompare(b[1]));
  if (types && choices.length === 0) throw new Error(`None of the types offered for a new ${name} exists.`);
  const answer = await ask(
    name === "Actor" ? t("Criar ator", "Create actor") : t("Criar item", "Create item"),
    t("Criar", "Create"),
    formGroup(t("Nome", "Name"), h("input", { type: "text", name: "name", value: data.name, autofocus: true })),
    formGroup(t("Tipo", "Type"), select(choices, data.type, { name: "type" })),
  );
  if (!answer) return null;
  const values = { ...data, ...answer, name: answer.name.trim() || typeLabel(name, answer.type) };
  if (!isV14()) return this.create(values, { renderSheet: true, ...options });
  // The harsher reading: v14 opens the sheet itself, and the write says nothing of it.
  const created = await this.create(values, options);
  void created?.sheet?.render({ force: true, renderContext: `create${name}`, ...renderOptions });
  return created;
}

/** `document.deleteDialog`. */
export async function deleteDialog(this: Loose): Promise<Loose> {
  const question = t(`Excluir ${this.name} de vez?`, `Delete ${this.name} for good?`);
  return (await confirm(`${t("Excluir", "Delete")}: ${this.name}`, question)) && this.delete();
}

export async function configureOwnership(document: Loose): Promise<void> {
  const levels: [number, string][] = [
    [0, t("Nenhuma", "None")],
    [1, t("Limitada", "Limited")],
    [2, t("Observador", "Observer")],
    [3, t("Dono", "Owner")],
  ];
  const row = (id: string, label: string, choices: [number, string][]): HTMLElement =>
    formGroup(label, select(choices, document.ownership[id] ?? -1, { name: id, "data-dtype": "Number" }));
  const ownership = await ask(
    `${t("Permissões", "Ownership")}: ${document.name}`,
    t("Salvar", "Save"),
    row("default", t("Todos", "Everyone"), levels),
    ...host.game.users
      .filter((user: Loose) => !user.isGM)
      .map((user: Loose) => row(user.id, user.name, [[-1, t("Como todos", "As everyone")], ...levels])),
  );
  if (!ownership) return;
  const chosen = Object.fromEntries(Object.entries(ownership).filter(([, level]) => level >= 0));
  await document.update({ ownership: chosen }, { diff: false, recursive: false });
}
