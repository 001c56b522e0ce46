/** How a word that lists items gets one: dropped, or picked from the compendia and the world. */
import { ask } from "#ui/forms/ask.ts";
import { selectField } from "#ui/forms/field.ts";
import { canShow } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf, type Ruleset } from "#host/ruleset.ts";
import { t, typeLabel } from "#host/text.ts";

interface Listed {
  uuid: string;
  name: string;
  type: string;
}

export type Reference = { uuid: string; name: string };

async function listed(ruleset: Ruleset): Promise<Listed[]> {
  const packs = game.packs.filter((pack) => pack.metadata.type === "Item" && pack.visible);
  const indexes = await Promise.all(packs.map(async (pack) => [...(await pack.getIndex()).values()]));
  const all = [...indexes.flat(), ...game.items.filter(canShow)] as Listed[];
  return all.filter((entry) => Object.hasOwn(ruleset.items, entry.type)).sort((a, b) => a.name.localeCompare(b.name));
}

export async function pickItem(ruleset: Ruleset): Promise<Reference | null> {
  const entries = await listed(ruleset);
  const options = entries.map(({ uuid, name, type }) => {
    const place = uuid.startsWith("Compendium.") ? "" : `, ${t("RuleEditor.InWorld")}`;
    return { value: uuid, label: `${name} (${typeLabel("Item", type)}${place})` };
  });
  return ask({
    title: t("RuleEditor.Pick"),
    ruleset: ruleset.id,
    fields: [selectField("item", "RuleEditor.Item", options[0]?.value ?? "", options, { wide: true })],
    buttons: { add: t("RuleEditor.Take") },
    read(values) {
      const entry = entries.find(({ uuid }) => uuid === values.text("item"));
      if (!entry) throw new Refusal("Rule.Problem.choice");
      return { uuid: entry.uuid, name: entry.name };
    },
  });
}

export async function droppedItem(ruleset: Ruleset, event: DragEvent): Promise<Reference> {
  const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: unknown };
  const item: unknown = typeof uuid === "string" && (await foundry.utils.fromUuid(uuid as never));
  if (!(item instanceof foundry.documents.Item)) throw new Refusal("RuleEditor.NotAnItem");
  if (rulesetOf(item) !== ruleset) throw new Refusal("Notice.OtherRuleset", { name: item.name });
  if (!Object.hasOwn(ruleset.items, item.type)) throw new Refusal("Prepared.NotOnCharacters", { name: item.name });
  return { uuid: String(uuid), name: item.name };
}
