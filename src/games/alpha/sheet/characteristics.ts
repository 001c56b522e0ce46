import { storedAt } from "#host/foundry/documents.ts";
import { effectTerms, type Term } from "#engine/terms.ts";
import { stat, type Section } from "#ui/sheets/section.ts";
import { render } from "#host/templates.ts";
import { describeTerms } from "#host/terms.ts";
import { formatNumber, t } from "#host/text.ts";
import { postTest } from "#alpha/test/post.ts";
import { CHARACTERISTIC_MAX, alphaData, type AlphaActorModel } from "#alpha/data/actor.ts";
import {
  CHARACTERISTICS,
  comparisonRank,
  isCharacteristic,
  type Characteristic,
} from "#alpha/rules/characteristics.ts";
import type { Sum } from "#alpha/rules/sums.ts";
import { characteristicName, shortName } from "#alpha/data/terms.ts";

/** C3. The cast: ranks run from 0 to 5. */
export const comparison = (id: Characteristic, value: number): string =>
  t(`Alpha.Like.${id}.${comparisonRank(value) as 0 | 1 | 2 | 3 | 4 | 5}`);

type Move = "lift" | "pace" | "travel" | "swim" | "climb" | "fly";
type Why = "lift" | "same" | "half" | "quarter" | "trained";

export const tiles: Section = {
  tab: "top",
  order: 10,
  render(view) {
    const data = alphaData(view.actor);
    const tiles = CHARACTERISTICS.map((id) => {
      const path = `system.characteristics.${id}.value`;
      const [stored, value] = [Number(storedAt(view.actor, path)), data.stats[id]];
      const hunger: Term = { key: "Alpha.Term.hunger", value: value - data.characteristics[id].value };
      const changes = [...effectTerms(data.effectChanges, path, stored), ...(hunger.value ? [hunger] : [])];
      const sum = changes.length ? describeTerms([{ value: stored }, ...changes]) : comparison(id, value);
      return { id, path, stored, value, sum, label: characteristicName(id), max: CHARACTERISTIC_MAX };
    });
    const label = t("Alpha.Term.characteristics");
    return render("core/partials/tiles", { ...view, tiles, label, run: "characteristic" });
  },
  actions: {
    characteristic: ({ actor, data: { value: characteristic }, event }) =>
      isCharacteristic(characteristic) && postTest(actor, { characteristic, event }),
  },
};

/** C3, V1, V2: lifting and every speed. */
function measures({ numbers, stats, profile }: AlphaActorModel): object[] {
  const summed = (id: Move, { total, terms }: Sum, unit: string): object =>
    stat(t(`Alpha.Move.${id}`), { value: total, terms }, unit);
  const told = (id: Move, value: number, unit: string, ...why: (Why | false)[]): object => ({
    label: t(`Alpha.Move.${id}`),
    value: formatNumber(value),
    unit,
    sum: why.flatMap((key) => (key ? t(`Alpha.Move.Why.${key}`, stats) : [])).join(", "),
  });
  const { athletics, amphibious, swimming, climbing } = profile;
  const { liftKg, flyKmh } = numbers;
  return [
    liftKg < 1e5 ? told("lift", liftKg, "kg", "lift") : told("lift", liftKg / 1000, "t", "lift"),
    summed("pace", numbers.metresPerTurn, "m"),
    summed("travel", numbers.travelKmh, "km/h"),
    told("swim", numbers.swimKmh, "km/h", amphibious ? "same" : "half", (athletics || swimming) && "trained"),
    told("climb", numbers.climbKmh, "km/h", "quarter", (athletics || climbing) && "trained"),
    ...(flyKmh === null ? [] : [told("fly", flyKmh, "km/h", "same")]),
  ];
}

/** A hero's also says what each characteristic is like. On an NPC's single page it comes after the fighting. */
export const measurements = (tab: "main" | "gear"): Section => ({
  tab,
  order: 60,
  render({ actor }) {
    const data = alphaData(actor);
    const { stats, isHero } = data;
    if (isHero !== (tab === "main")) return "";
    return render("alpha/measures", {
      stats: measures(data),
      likes:
        isHero && CHARACTERISTICS.map((id) => ({ short: shortName(id) + stats[id], text: comparison(id, stats[id]) })),
    });
  },
});
