import type { Feature } from "#host/feature.ts";
import { t, signed } from "#host/text.ts";
import { CHARACTERISTIC_MAX } from "#alpha/data/actor.ts";
import { CHARACTERISTICS } from "#alpha/rules/characteristics.ts";
import { characteristicName } from "#alpha/data/terms.ts";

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
