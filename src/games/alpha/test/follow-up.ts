/** T2: what a failed suggested test leads to, as a button beside it. */
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { allFeatures } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import { controls, isNarrator } from "#host/viewer.ts";
import type { Situation, TestRecord } from "./rules/one-test.ts";

export interface FollowUp {
  after: Situation;
  label: TextKey;
  icon: string;
  /** Only the narrator knows how bad it is. */
  narrator?: boolean;
  /** `actor` is whoever failed. */
  run(actor: Actor): Promise<unknown>;
}

declare module "#host/feature.ts" {
  interface Feature {
    followUps?: FollowUp[];
  }
}

const followUpOf = (situation: string | undefined): FollowUp | undefined =>
  allFeatures()
    .flatMap(({ followUps }) => followUps ?? [])
    .find(({ after }) => after === situation);

/** For this viewer, if any. Its `roll` is what `takeFollowUp` reads. */
export function followUpButton(record: TestRecord): { label: string; text: string; icon: string; roll: string } | null {
  const { success, situation, actor } = record;
  const followUp = success ? undefined : followUpOf(situation);
  if (!followUp || !actorAt(actor) || !(followUp.narrator ? isNarrator() : controls(actor))) return null;
  return { label: t(followUp.label), text: "", icon: followUp.icon, roll: `${situation} ${actor}` };
}

export function takeFollowUp(_card: unknown, { roll = "" }: DOMStringMap): Promise<unknown> | undefined {
  const [situation, who] = roll.split(" ");
  const actor = actorAt(who);
  if (!actor) throw new Refusal("Notice.Missing");
  return followUpOf(situation)?.run(actor);
}
