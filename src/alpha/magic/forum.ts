import type { Card } from "../../core/cards/card.ts";
import { oneLine, facesText, partsGiven } from "../../core/cards/forum.ts";
import { say } from "../../core/phrases.ts";
import { nameOf } from "../../core/subject.ts";
import { t } from "../../core/text.ts";
import type { PowerState } from "./card.ts";

/** A spell that is no attack, Energia Extra or reloading, in a forum post. */
export function powerForum(card: Card<PowerState>): string[] {
  const { state } = card;
  if (state.kind === "spell" && state.fizzled) return [say(state.fizzled)];
  const healing = state.kind === "spell" ? state.healing : null;
  return partsGiven(
    oneLine(healing && facesText(healing.dice), card.kind.summary?.(card)),
    healing?.targets.length && `${t("Party.Targets")}: ${healing.targets.map((subject) => nameOf(subject)).join(", ")}`,
  );
}
