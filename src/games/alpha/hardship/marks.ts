/** V4–V6: the marks of whoever goes without air, food or sleep. */
import { t } from "#host/text.ts";
import type { AlphaActorModel } from "#alpha/data/actor.ts";

/** The marks as switches. The two without air exclude each other. */
export const MARKS = ["atEase", "strained", "noFood", "noSleep"] as const;
export type Mark = (typeof MARKS)[number];

export const markName = (mark: Mark): string =>
  t(mark === "noFood" || mark === "noSleep" ? `Alpha.Mark.${mark}` : `Alpha.Air.${mark}`);

export const hasMark = ({ marks }: AlphaActorModel, mark: Mark): boolean =>
  mark === "noFood" || mark === "noSleep" ? marks[mark] : marks.air === mark;
