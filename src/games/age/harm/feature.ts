import { effectName } from "#host/conditions.ts";
import { itemsOf } from "#host/data/item.ts";
import type { Feature } from "#host/feature.ts";
import { formatDuration, t } from "#host/text.ts";
import { aidCard } from "./aid-card.ts";
import { lazy } from "#host/lazy.ts";
import { pendingHarm } from "./pending.ts";
import { conditionsOf, countdownText } from "./state.ts";
import { dyingCard } from "./dying-card.ts";
import { traumaCard } from "./trauma-card.ts";
import { ageData } from "#age/data/actor.ts";
import { TraumaModel, WoundModel } from "#age/data/harm.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { untilWeeklyTest } from "#age/rules/harm.ts";
import { isLaidUp, weeklyTestOf } from "./rules/wounds.ts";
import { alarms, traumas, wounds } from "./sheet.ts";

const firstAid = lazy(() => import("./first-aid.ts"), "firstAid");

const conditionsCell = (actor: Actor): string => conditionsOf(actor).map(effectName).join(", ");

const woundsCell = (actor: Actor): string =>
  [
    ...itemsOf(actor, WoundModel).flatMap(({ tags }) => tags),
    ...itemsOf(actor, TraumaModel).map(({ parent }) => parent.name),
    ...(isLaidUp(ageCharacter(actor)) ? [t("Age.Harm.LaidUpShort")] : []),
  ].join(", ");

function countdownsCell(actor: Actor): string {
  const weekly = itemsOf(actor, TraumaModel).flatMap((trauma) => {
    const left = untilWeeklyTest({ elapsed: trauma.elapsed.seconds, rolled: trauma.weeks });
    const slots = { name: trauma.parent.name, time: formatDuration(left) };
    return weeklyTestOf(trauma) ? [t(left ? "Age.Week.In" : "Age.Week.Now", slots)] : [];
  });
  const dying = countdownText(ageCharacter(actor));
  return [...(dying ? [`${t("Status.dying")}: ${dying}`] : []), ...weekly].join("; ");
}

export default {
  cards: [dyingCard, aidCard, traumaCard],
  pending: pendingHarm,
  migrations: async () => [(await import("./migration.ts")).harmMigration],
  sections: [alarms, wounds, traumas],
  api: { firstAid },
  panel: {
    columns: [
      { label: "Age.Defense", order: 10, cell: (actor) => String(ageData(actor).defense.value) },
      { label: "Age.Fatigue", order: 20, cell: (actor) => String(ageData(actor).fatigue || "") },
      { label: "Conditions", order: 40, cell: conditionsCell },
      { label: "Age.Harm.Wounds", order: 50, cell: woundsCell },
      { label: "Age.Harm.Countdowns", order: 60, cell: countdownsCell },
    ],
  },
} satisfies Feature;
