import type { Card } from "#host/cards/card.ts";
import { oneLine, facesText } from "#ui/cards/forum.ts";
import { t } from "#host/text.ts";
import { showsNumbers } from "#alpha/character/about.ts";
import type { Fall } from "./rules/fall.ts";

/** A fall in a forum post: its dice and, for those who may see the character's A, what they came to. */
export function fallForum(card: Card<Fall>): string[] {
  const { dice, fa, A, damage } = card.state;
  const met = [t("Alpha.Fall.Sum", { fa, fd: A }), t("Alpha.Attack.Damage", { damage })];
  return [oneLine(facesText(dice), showsNumbers(card) ? met : t("Alpha.Fall.Impact", { fa }))];
}
