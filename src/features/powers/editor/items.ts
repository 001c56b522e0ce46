/** How a word that lists items or actors gets one: dropped, or picked from the compendia and the world. */
import { listedItems, packsOf } from "#features/catalogue/catalogue.ts";
import { ask } from "#ui/forms/ask.ts";
import { selectField } from "#ui/forms/field.ts";
import { Refusal } from "#host/notices.ts";
import { summonMarkOf } from "#host/owner.ts";
import { rulesetOf, type Ruleset } from "#host/ruleset.ts";
import { isStash, npcType } from "#host/stash.ts";
import { t, typeLabel } from "#host/text.ts";

interface Listed {
  uuid: string;
  name: string;
  type: string;
}

export type Reference = { uuid: string; name: string; type?: string };

export const listsActors = (control: Element): boolean => Boolean(control.closest("[data-parameter=actors]"));

/** A player may name only a creature whose sheet they may read, since they will control its copies. */
const mayCopy = (actor: Actor): boolean =>
  !isStash(actor) && !summonMarkOf(actor) && actor.testUserPermission(game.user, "OBSERVER");

async function creaturesOf(ruleset: Ruleset): Promise<Listed[]> {
  const indexes = await Promise.all(packsOf("Actor").map(async (pack) => (await pack.getIndex()).contents));
  const all: Listed[] = [...indexes.flat(), ...game.actors.filter(mayCopy)];
  return all.filter(({ type }) => type === npcType(ruleset));
}

async function listed(ruleset: Ruleset, actors: boolean): Promise<Listed[]> {
  const entries = actors ? await creaturesOf(ruleset) : (await listedItems(ruleset)).entries;
  return entries.sort((a, b) => a.name.localeCompare(b.name));
}

export async function pickItem(ruleset: Ruleset, actors = false): Promise<Reference | null> {
  const entries = await listed(ruleset, actors);
  const options = entries.map(({ uuid, name, type }) => {
    const place = uuid.startsWith("Compendium.") ? "" : `, ${t("RuleEditor.InWorld")}`;
    return { value: uuid, label: `${name} (${typeLabel(actors ? "Actor" : "Item", type)}${place})` };
  });
  const label = actors ? "Companion.Creature" : "RuleEditor.Item";
  return ask({
    title: t(actors ? "Summon.Pick" : "RuleEditor.Pick"),
    ruleset: ruleset.id,
    fields: [selectField("item", label, options[0]?.value ?? "", options, { wide: true })],
    buttons: { add: t("RuleEditor.Take") },
    read(values) {
      const entry = entries.find(({ uuid }) => uuid === values.text("item"));
      if (!entry) throw new Refusal("Rule.Problem.choice");
      const { uuid, name, type } = entry;
      return actors ? { uuid, name } : { uuid, name, type };
    },
  });
}

export async function droppedItem(ruleset: Ruleset, event: DragEvent, actors = false): Promise<Reference> {
  const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: unknown };
  const item: unknown = typeof uuid === "string" && (await foundry.utils.fromUuid(uuid as never));
  if (actors) {
    const actor = item instanceof foundry.documents.Actor ? (item as Actor) : undefined;
    if (!actor || actor.type !== npcType(ruleset) || !mayCopy(actor)) throw new Refusal("Summon.NotACreature");
    return { uuid: String(uuid), name: actor.name };
  }
  if (!(item instanceof foundry.documents.Item)) throw new Refusal("RuleEditor.NotAnItem");
  if (rulesetOf(item) !== ruleset) throw new Refusal("Notice.OtherRuleset", { name: item.name });
  if (!Object.hasOwn(ruleset.items, item.type)) throw new Refusal("Prepared.NotOnCharacters", { name: item.name });
  return { uuid: String(uuid), name: item.name, type: item.type };
}
