/** The macro function: its arguments, and the way round the window. */
import { Refusal, attempt, warn } from "#host/notices.ts";
import { rulesets } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import { drafterOf } from "../../drafters.ts";
import { readInto } from "../into.ts";
import { WORLD, itemFolderNamed, itemsOf, placeOf, places, storePowers, type Place } from "./places.ts";
import type { PowerChoices } from "./power.ts";
import { readPowers } from "./read.ts";
import { openPowersWindow } from "./window.ts";

interface Options extends PowerChoices {
  ruleset?: string;
  /** A character that this user owns, or the id of an unlocked compendium. The world's items unless given. */
  into?: Actor | string;
  /** The name of a folder of the world's items. */
  folder?: string;
  /** False skips the window. */
  configure?: boolean;
}

function readPlace(into: unknown, open: Place[]): Place {
  if (into !== undefined && typeof into !== "string") return placeOf(readInto(into));
  const place = open.find(({ id }) => id === (into ?? WORLD));
  if (!place) throw new Refusal(into === undefined ? "PastePowers.Refused.notAllowed" : "PastePowers.Refused.place");
  return place;
}

function checkChoices({ ruleset, type, accept }: Options): void {
  const [ids, types] = [rulesets.map(({ id }) => id), rulesets.flatMap((one) => drafterOf(one).types)];
  if (ruleset && !ids.some((id) => id === ruleset))
    throw new Refusal("Request.UnknownRuleset", { name: ruleset, names: ids.join(", ") });
  if (type && !types.includes(type)) throw new Refusal("PastePowers.Refused.type", { names: types.join(", ") });
  if (accept && !game.user.isGM) throw new Refusal("Draft.OnlyNarrator");
}

async function paste(text: unknown, options: Options): Promise<Item[]> {
  const { configure = true, into, folder, type, accept } = options;
  if (typeof text !== "string") throw new Refusal("Paste.Refused.not-text");
  checkChoices(options);
  const open = places();
  const place = readPlace(into ?? (configure ? open[0]?.id : undefined), open);
  const ruleset = options.ruleset ?? type?.split("-")[0];
  const choices = { type, accept: accept === true };
  if (configure) {
    const others = open.filter(({ id }) => id !== place.id);
    return openPowersWindow({ text, ruleset, choices, folder, places: [place, ...others] });
  }
  const { powers, reason, skipped } = readPowers(text, ruleset ?? place.ruleset?.id, choices);
  if (reason) throw new Refusal(...reason);
  await storePowers(powers, place, folder && place.id === WORLD ? await itemFolderNamed(String(folder)) : null);
  if (skipped.length) warn(t("PastePowers.Skipped", { list: skipped.slice(0, 3).join(" | ").slice(0, 200) }));
  return itemsOf(powers);
}

/** `game.facanha.pastePowers`. Resolves to the items that were made, or to null if it was refused. */
export const pastePowers = (text: unknown = "", options?: Options | null): Promise<Item[] | null> =>
  attempt(() => paste(text, options ?? {}));
