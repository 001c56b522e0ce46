import type { Card } from "#host/cards/card.ts";
import { oneLine, facesText, partsGiven } from "#ui/cards/forum.ts";
import { say } from "#host/phrases.ts";
import { nameOf } from "#host/subject.ts";
import { t } from "#host/text.ts";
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
