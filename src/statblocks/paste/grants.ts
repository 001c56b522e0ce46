/** Printed totals already hold whatever a race or a kit grants, so that is brought in before they are checked. */
import { withAllGrants, openGrants, withChosen, type Library } from "#engine/grants/bring.ts";
import { grantsOf, keyOf, type ItemSource } from "#engine/grants/read.ts";
import { storedRules, storedWords } from "#engine/powers/stored.ts";
import type { Ruleset } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import { nameKey, type ItemData } from "#statblocks/common/catalogue.ts";
import type { Reading, ActorData } from "#statblocks/common/game.ts";
import type { Lookup } from "#statblocks/common/lookup.ts";

/** The printed score that an item raises, if it raises one. */
function raisedBy(item: ItemSource | undefined, scores: NonNullable<Reading["scores"]>): number | undefined {
  const words = storedRules(item?.system ?? {}).flatMap((rule) => storedWords(rule, "do"));
  const raised = words.find(({ type, value }) => type === "add" && Object.hasOwn(scores, String(value)));
  return raised && (scores[String(raised.value)] ?? 0);
}

/**
 * Adds what the items grant. A choice that raises a score is made now, for the highest, and offered: made later, it
 * would come on top of the printed number.
 */
export function bringGrants(data: ActorData, ruleset: Ruleset, lookup: Lookup, scores: Reading["scores"] = {}): void {
  if (!data.items.some((item) => grantsOf(item).length)) return;
  const library: Library = { vocabulary: ruleset.game.vocabulary, itemAt: (uuid) => lookup.catalogue.at(uuid) };
  const sources = data.items.map((item) => Object.assign(item, { _id: item._id ?? foundry.utils.randomID() }));
  let items = withAllGrants(library, sources);
  for (const { granter, grant, references } of openGrants(library.vocabulary, items)) {
    const raised = references.map(({ uuid }) => raisedBy(library.itemAt(uuid), scores) ?? -1);
    if (grant.count !== 1 || Math.max(...raised) < 0) continue;
    const choices = references.map(({ name }) => ({ value: name, label: name }));
    const usual = choices[raised.indexOf(Math.max(...raised))]?.value ?? "";
    const chosen = lookup.offer(
      `grant.${nameKey(granter.name)}`,
      t("Paste.Granted", { name: granter.name }),
      choices,
      usual,
    );
    items = withChosen(library, items, granter._id, references.filter(({ name }) => name === chosen).map(keyOf));
  }
  // The cast: only a picture's being null sets the two types apart.
  data.items = structuredClone(items) as ItemData[];
}
