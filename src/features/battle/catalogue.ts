/** Whom and what a fight can be made of: the world's documents, and each compendium's. */
import { actorAt } from "#host/foundry/documents.ts";
import { rulesetOf, type Ruleset } from "#host/ruleset.ts";
import { stashUuid } from "#host/stash.ts";
import { t } from "#host/text.ts";
import { comesWithParty } from "./at-hand.ts";

export interface Entry {
  uuid: string;
  name: string;
  type: string;
}

/** The actors that may fight the party. */
export const foesIn = (ruleset: Ruleset): ReturnType<typeof catalogueOf> =>
  catalogueOf(ruleset, "Actor", ({ type, uuid }) => {
    const actor = actorAt(uuid);
    return actor ? !comesWithParty(actor) : !ruleset.actors[type]?.prototype.isHero;
  });

/** A game's actors or items that pass a test, by where they are. Only the compendia's indexes are read. */
export function catalogueOf(
  ruleset: Ruleset,
  documentName: "Actor" | "Item",
  fits: (entry: Entry) => boolean = () => true,
): { label: string; entries: Entry[] }[] {
  const world: Entry[] = documentName === "Actor" ? game.actors.contents : game.items.contents;
  const packed = game.packs
    .filter(({ metadata }) => metadata.type === documentName)
    // The cast: an index of actors or items has these fields.
    .map((pack) => ({ label: pack.title, entries: [...pack.index.values()] as Entry[] }));
  return [{ label: t("Forecast.World"), entries: world }, ...packed]
    .map(({ label, entries }) => ({
      label,
      entries: entries
        .filter((entry) => rulesetOf(entry) === ruleset && entry.uuid !== stashUuid(ruleset) && fits(entry))
        .map(({ uuid, name, type }) => ({ uuid, name, type }))
        .sort((a, b) => a.name.localeCompare(b.name)),
    }))
    .filter(({ entries }) => entries.length);
}
