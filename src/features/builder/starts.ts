/** The two quick ways to a whole hero: an archetype, and chance. */
import { packsOf } from "#features/catalogue/catalogue.ts";
import { copyOfItem } from "#features/catalogue/copy.ts";
import { NO_DRAFT, type Draft } from "#engine/draft.ts";
import type { ItemSource } from "#engine/grants/read.ts";
import { storedAt } from "#host/foundry/documents.ts";
import { documentAt } from "#features/grants/library.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf, type Ruleset } from "#host/ruleset.ts";
import { builderPart, type Builder } from "./builder.ts";
import { withNewId, stockOf } from "./catalogue.ts";
import { previewOf } from "./drafts.ts";

export interface Archetype {
  uuid: string;
  name: string;
  img: string;
  concept: string;
}

/** The heroes of this one's type, in every compendium that the user can see. */
export async function archetypesFor({ type }: Actor): Promise<Archetype[]> {
  const indexes = await Promise.all(packsOf("Actor").map((pack) => pack.getIndex({ fields: ["system.concept"] })));
  return indexes
    .flatMap(({ contents }) => contents.filter((one) => one.type === type))
    .map(({ uuid, name, img, system }) => ({ uuid, name, img: img ?? "", concept: String(system?.concept || name) }))
    .sort((a, b) => a.concept.localeCompare(b.concept));
}

const typesOf = (builder: Builder): string[] => builder.steps().flatMap(({ types = [] }) => types);

/** A new start replaces the scores and whatever the builder picks. The name, the picture and the budget stay. */
function startingOver(actor: Actor, builder: Builder, draft: Draft, start: Draft): Draft {
  const types = typesOf(builder);
  const dropped = actor.items.filter(({ type }) => types.includes(type)).map(({ id }) => id ?? "");
  return { ...start, dropped, values: { ...draft.values, ...start.values } };
}

export async function fromArchetype(actor: Actor, builder: Builder, draft: Draft, uuid: string): Promise<Draft> {
  const model = await documentAt(uuid);
  if (!(model instanceof foundry.documents.Actor)) throw new Refusal("Notice.Missing");
  const [ruleset, types] = [rulesetOf(actor), typesOf(builder)];
  const paths = builderPart(ruleset)
    .scores()
    .map(({ path }) => path);
  if (!storedAt(actor, "system.concept")) paths.push("system.concept");
  if (actor.img === ruleset?.portraits[actor.type]) paths.push("img");
  // What the user has typed or picked stays, and what another archetype brought does not.
  const others = (await archetypesFor(actor)).flatMap(({ img, concept }) => [img, concept]);
  const isOwn = (path: string): boolean => {
    const value = draft.values[path];
    return typeof value === "string" && !others.includes(value);
  };
  const values = paths.filter((path) => !isOwn(path)).map((path) => [path, storedAt(model, path)]);
  const added = model.items.contents
    .filter(({ type }) => types.includes(type))
    .sort((a, b) => a.sort - b.sort)
    .map((item) => withNewId(copyOfItem(item)));
  return startingOver(actor, builder, draft, {
    ...NO_DRAFT,
    added,
    values: Object.fromEntries(values) as Draft["values"],
  });
}

export async function atRandom(actor: Actor, ruleset: Ruleset, builder: Builder, draft: Draft): Promise<Draft> {
  const stock = await stockOf(ruleset);
  const itemAt = (uuid: string): ItemSource | undefined =>
    stock.find(({ _stats }) => _stats?.compendiumSource === uuid);
  const rolled = builder.roll(await previewOf(actor, draft), {
    stock,
    library: { vocabulary: ruleset.game.vocabulary, itemAt },
    random: () => CONFIG.Dice.randomUniform(),
    newId: () => foundry.utils.randomID(),
  });
  return startingOver(actor, builder, draft, rolled);
}
