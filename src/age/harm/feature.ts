import { effectName } from "../../core/conditions.ts";
import { itemsOf } from "../../core/data/item.ts";
import type { Feature } from "../../core/feature.ts";
import { formatDuration, t } from "../../core/text.ts";
import { firstAid } from "./first-aid.ts";
import { harmOnTime } from "./clock.ts";
import { harmReactions } from "./reactions.ts";
import { conditionsOf, countdownOf, isLaidUp } from "./state.ts";
import { aidCard } from "./aid-card.ts";
import { dyingCard } from "./dying-card.ts";
import { traumaCard } from "./trauma-card.ts";
import { TraumaModel, WoundModel } from "../data/harm.ts";
import { untilWeeklyTest } from "../rules/harm.ts";
import { alarms, traumas, wounds } from "./sheet.ts";

const conditionsCell = (actor: Actor): string => conditionsOf(actor).map(effectName).join(", ");

const woundsCell = (actor: Actor): string =>
  [
    ...itemsOf(actor, WoundModel).flatMap(({ tags }) => tags),
    ...itemsOf(actor, TraumaModel).map(({ parent }) => parent.name),
    ...(isLaidUp(actor) ? [t("Age.Harm.LaidUpShort")] : []),
  ].join(", ");

function countdownsCell(actor: Actor): string {
  const now = game.time.worldTime;
  const weekly = itemsOf(actor, TraumaModel).flatMap(({ test, since, weeks, parent: { name } }) => {
    const left = untilWeeklyTest({ elapsed: now - (since ?? now), rolled: weeks });
    return test ? [t(left ? "Age.Week.In" : "Age.Week.Now", { name, time: formatDuration(left) })] : [];
  });
  const dying = countdownOf(actor);
  return [...(dying ? [`${t("Status.dying")}: ${dying.text}`] : []), ...weekly].join("; ");
}

export default {
  cards: [dyingCard, aidCard, traumaCard],
  reactions: harmReactions,
  sections: [alarms, wounds, traumas],
  api: { firstAid },
  onTime: harmOnTime,
  panel: {
    columns: [
      { label: "Conditions", order: 40, cell: conditionsCell },
      { label: "Age.Harm.Wounds", order: 50, cell: woundsCell },
      { label: "Age.Harm.Countdowns", order: 60, cell: countdownsCell },
    ],
  },
} satisfies Feature;
