import { auditFor } from "#alpha/experience/audit.ts";
import { gradesOf, levelOf } from "./rules/grades.ts";
import type { Feature } from "#host/feature.ts";
import { t, signed } from "#host/text.ts";
import { CHARACTERISTIC_MAX } from "#alpha/data/actor.ts";
import { CHARACTERISTICS } from "#alpha/rules/characteristics.ts";
import { characteristicName } from "#alpha/data/terms.ts";

const price = (cost: number): string => t("Alpha.Cost", { cost: cost < 0 ? signed(cost) : cost });

export default {
  builder: {
    scores: () =>
      CHARACTERISTICS.map((id) => ({
        id,
        path: `system.characteristics.${id}.value`,
        label: characteristicName(id),
        max: CHARACTERISTIC_MAX,
      })),
    price,
    earnedPath: "system.earned",
    left: (hero) => auditFor(hero).left,
    grades: (item) =>
      gradesOf(item).map((grade) => ({
        ...grade,
        price: price(Number(grade.system.cost)),
        level: levelOf(item) === undefined ? undefined : t("Alpha.Level", { level: grade.value }),
      })),
    load: async () => (await import("./builder.ts")).builder,
  },
} satisfies Feature;
