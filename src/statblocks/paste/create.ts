import { Refusal } from "../../core/notices.ts";
import { formatNumber, isTextKey, t, type Slots } from "../../core/text.ts";
import { MAX_LENGTH } from "../text/result.ts";
import { SORT_STEP, type ActorData, type Doubt } from "./game.ts";

/** Some problems concern only a whole text, and others only a field. */
const keyOr = (key: string, otherwise: TextKey): TextKey => (isTextKey(key) ? key : otherwise);

/** The text key and slots that say what is wrong and what to do about it. */
export function reasonOf({ code, field, label, options = [], choices }: Doubt): [key: TextKey, slots: Slots] {
  if (!field) return [keyOr(`Paste.Refused.${code}`, "Paste.Refused.unrecognised"), { max: formatNumber(MAX_LENGTH) }];
  const [min = "", max = ""] = options;
  const slots = { label: label ?? t("Sheet.Name"), options: options.join(", "), min, max };
  if (field === "source") return ["Paste.Source.edited", slots];
  if (choices) return [code === "several-blocks" ? "Paste.Doubt.several" : "Paste.Doubt.choose", slots];
  if (code === "invalid" && options.length) return ["Paste.Doubt.bounds", slots];
  return [keyOr(`Paste.Doubt.${code}`, "Paste.Doubt.invalid"), slots];
}

export function requireCreator(): void {
  if (!game.user.can("ACTOR_CREATE")) throw new Refusal("Paste.NotAllowed");
}

/** Creates what was read, or refuses with the first doubt. */
export async function createActor({
  data,
  doubts: [doubt],
}: {
  data?: ActorData;
  doubts: Doubt[];
}): Promise<Actor | null> {
  requireCreator();
  if (doubt || !data) throw new Refusal(...reasonOf(doubt ?? { code: "unrecognised" }));
  const items = data.items.map((item, index) => ({ ...item, sort: (index + 1) * SORT_STEP }));
  // The cast: the League's types know only the sub-types declared to them at compile time.
  const [actor] = await foundry.documents.Actor.implementation.createDocuments([{ ...data, items }] as never[]);
  return actor ?? null;
}
