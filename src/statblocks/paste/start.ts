/** The macro function: its arguments, and the way round the window. */
import { Refusal, warn, attempt } from "#host/notices.ts";
import { rulesets, rulesetOf } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import { RANGE_CHOICES } from "../text/field.ts";
import { correction, type Corrections } from "../text/result.ts";
import { openBatch, type Choices, type Creature } from "./batch.ts";
import { storeMany, createFolder, actorsOf, requireCreator, storeOne } from "./create.ts";
import { KINDS } from "./creature.ts";
import { readInto } from "./into.ts";
import { loadGames } from "./read.ts";
import { reasonOf } from "./reasons.ts";
import { openWindow } from "./window.ts";

interface Options extends Choices {
  /** False skips the window. */
  configure?: boolean;
  /** For that case: the parsers' corrections, in which `block` picks one of several creatures. */
  corrections?: Corrections;
  /** For that case: creates every creature that has no doubt, in one folder. */
  all?: boolean;
  /** The name of that folder. */
  folder?: string;
  /** A character that this user owns, to fill in instead of creating one. */
  into?: Actor;
}

type Made = Actor | Actor[] | null;

function readChoices(
  { ruleset, kind, accept, corrections, ranges = correction(corrections, "ranges") }: Options,
  into?: Actor,
): Choices {
  const ids = rulesets.map(({ id }) => id);
  if (ruleset && !ids.some((id) => id === ruleset))
    throw new Refusal("Request.UnknownRuleset", { name: ruleset, names: ids.join(", ") });
  if (kind && !KINDS.some((one) => one === kind)) throw new Refusal("Paste.Kind.unknown", { names: KINDS.join(", ") });
  if (ranges && !RANGE_CHOICES.some((one) => one === ranges))
    throw new Refusal("Paste.Ranges.unknown", { names: RANGE_CHOICES.join(", ") });
  if (accept && !game.user.isGM) throw new Refusal("Draft.OnlyNarrator");
  const own = into ? { ruleset: rulesetOf(into)?.id, kind: into.type.split("-")[1] } : { ruleset, kind };
  return { ...own, ranges, accept: accept === true };
}

async function storeAll(creatures: readonly Creature[], folder = ""): Promise<Actor[]> {
  const ready = creatures.filter(({ isReady }) => isReady);
  const [doubt] = creatures[0]?.result.doubts ?? [];
  if (!ready.length && doubt) throw new Refusal(...reasonOf(doubt));
  await storeMany(ready, await createFolder(String(folder)));
  const left = creatures.filter(({ isMade }) => !isMade).map(({ name }) => name || "?");
  if (left.length) warn(t("Paste.Many.skipped", { count: left.length, names: left.slice(0, 10).join(", ") }));
  return actorsOf(creatures);
}

async function paste(text: unknown, options: Options): Promise<Made> {
  const { configure = true, corrections, all, folder } = options;
  const into = options.into === undefined ? undefined : readInto(options.into);
  if (!into) requireCreator();
  if (typeof text !== "string") throw new Refusal("Paste.Refused.not-text");
  const choices = readChoices(options, into);
  const games = await loadGames();
  if (configure) {
    const made = await openWindow({ text, choices, games, into, folder });
    return made.length > 1 ? made : (made[0] ?? null);
  }
  const { creatures } = await openBatch(text, choices, games);
  if (all && !into) return storeAll(creatures, folder);
  const creature = creatures[creatures.length > 1 ? Number(correction(corrections, "block")) : 0];
  if (!creature) throw new Refusal("Paste.Doubt.several");
  for (const field of Object.keys(corrections ?? {}))
    creature.corrections[field] = correction(corrections, field) ?? "";
  return storeOne(creature, into);
}

/** `game.facanha.pasteStatBlock`. Resolves to the actor, to a list if several were made, or to null. */
export const pasteStatBlock = (text: unknown = "", options?: Options): Promise<Made> =>
  attempt(() => paste(text, options ?? {}));
