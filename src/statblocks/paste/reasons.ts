/** Doubts and warnings in words. */
import type { Slots } from "#engine/text.ts";
import { isTextKey, formatNumber, t, plural } from "#host/text.ts";
import { MAX_CREATURES } from "../text/numbers.ts";
import { MAX_LENGTH } from "../text/result.ts";
import type { Result } from "./creature.ts";
import type { Doubt } from "#statblocks/common/game.ts";

/** Some problems concern only a whole text, and others only a field. */
const keyOr = (key: string, otherwise: TextKey): TextKey => (isTextKey(key) ? key : otherwise);

/** The text key and slots that say what is wrong and what to do about it. */
export function reasonOf({ code, field, label, options = [], choices }: Doubt): [key: TextKey, slots: Slots] {
  const limits = { max: formatNumber(MAX_LENGTH), creatures: formatNumber(MAX_CREATURES) };
  if (!field) return [keyOr(`Paste.Refused.${code}`, "Paste.Refused.unrecognised"), limits];
  const [min = "", max = ""] = options;
  const slots = { label: label ?? t("Sheet.Name"), options: options.join(", "), min, max };
  if (field === "source") return ["Paste.Source.edited", slots];
  if (choices) return ["Paste.Doubt.choose", slots];
  if (code === "invalid" && options.length) return ["Paste.Doubt.bounds", slots];
  return [keyOr(`Paste.Doubt.${code}`, "Paste.Doubt.invalid"), slots];
}

/** What looks like part of a creature and was not used, a line to each kind. */
export function unusedIn({ account }: Result): string[] {
  return (["dice", "rating", "trait", "label"] as const).flatMap((code) => {
    const found = new Set(account?.warnings.flatMap((one) => (one.code === code ? one.text : [])));
    return found.size ? t(`Paste.Unused.${code}`, { list: [...found].join(", ") }) : [];
  });
}

/** All that the user should look at before creating it, though none of it stops that. */
export function cautionsOf(result: Result): string[] {
  const { account, offers = [], lost = [] } = result;
  const pieces = account?.spans.filter(({ meaning }) => meaning === "unknown").length;
  return [
    ...(pieces ? [plural("Paste.NotUnderstood", pieces)] : []),
    ...unusedIn(result),
    ...offers.flatMap(({ value, label }) => (value === "-" && label) || []),
    ...lost,
  ];
}
