import type { Feature } from "../../core/feature.ts";
import { t, signed } from "../../core/text.ts";
import { CHARACTERISTIC_MAX } from "../data/actor.ts";
import { CHARACTERISTICS } from "../rules/characteristics.ts";
import { characteristicName } from "../terms.ts";

export default {
  builder: {
    scores: () =>
      CHARACTERISTICS.map((id) => ({
        id,
        path: `system.characteristics.${id}.value`,
        label: characteristicName(id),
        max: CHARACTERISTIC_MAX,
      })),
    price: (cost) => t("Alpha.Cost", { cost: cost < 0 ? signed(cost) : cost }),
    load: async () => (await import("./builder.ts")).builder,
  },
} satisfies Feature;
