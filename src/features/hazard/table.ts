/** What a game gives so that its hazards can be played at the table. */
import type { TestProvider } from "#features/requests/provider.ts";
import type { HazardGame } from "#engine/hazard/hazard.ts";
import type { Word } from "#engine/powers/rule.ts";
import type { Data } from "#engine/system.ts";
import type { GroupChild } from "#engine/text.ts";
import type { ReportLine } from "#host/cards/report.ts";
import type { RuleExample } from "#host/feature.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { rulesets, type RulesetId } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import type { Form } from "#ui/actions/form.ts";

/** `R` is the game's record of a test. */
export interface HazardTable<R = unknown> {
  rules: HazardGame;
  /** A test by its name and, if this viewer may know it, its difficulty. */
  title(word: Word): string;
  /** A rolled test as this viewer may see it. */
  line(record: R): ReportLine;
  /** A button for this viewer beside a test, such as for spending PF, and what it does. */
  extra?: Pick<TestProvider<unknown, R>, "button" | "click">;
  /** The game's dialog for a test. */
  form(actor: Actor, word: Word, look: { title: string; mode: Mode }): Form<{ mode: Mode }, unknown, unknown, R>;
}

declare module "#host/feature.ts" {
  interface Feature {
    hazards?: HazardTable;
  }
}

export function tableOf(id: string | undefined): HazardTable {
  const table = rulesets.find((one) => one.id === id)?.features.find(({ hazards }) => hazards)?.hazards;
  if (!table) throw new Refusal("Notice.BadRequest");
  return table;
}

/** A rule for the editor to start from, on a hazard. */
export const hazardExample = (id: RulesetId, name: GroupChild<"Hazard.Example">, rule: Data): RuleExample => ({
  itemType: `${id}-hazard`,
  label: t(`Hazard.Example.${name}`),
  rule: { when: { type: "use" }, ...rule },
});
