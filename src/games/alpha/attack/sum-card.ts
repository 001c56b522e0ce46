/** The cards that show one rolled sum and change nothing. */
import { withLabelledTerms } from "#alpha/migration/rules/card-terms.ts";
import type { CardKind } from "#host/cards/kind.ts";
import { t } from "#host/text.ts";
import { showsNumbers } from "#alpha/character/about.ts";
import type { Sum } from "#alpha/rules/sums.ts";
import { drawnFromReport } from "#ui/cards/report.ts";
import { sumLine } from "./lines.ts";

export type SumCard = CardKind<Sum & { die: number | null; critical?: boolean }>;

/** An NPC's die stays hidden with its sum, since with the total it would give away its characteristics. */
const sumCard = (type: string, title: TextKey, name: TextKey): SumCard => ({
  ...drawnFromReport,
  type,
  upgradeTo3: withLabelledTerms,
  title: () => t(title),
  report(card) {
    const { state } = card;
    const line = showsNumbers(card)
      ? sumLine(t(name), state, state.die)
      : sumLine(t(name), { ...state, critical: false }, null, false);
    return { result: line.text, lines: [line] };
  },
});

export const initiativeCard = sumCard("alpha-initiative", "Alpha.Initiative.Title", "Alpha.Initiative.Total");
export const defenceCard = sumCard("alpha-defence", "Alpha.Attack.Defence", "Alpha.Attack.FD");
