import { removeItem } from "#engine/change.ts";
import type { Cost } from "../vocabulary.ts";

/** One of the item's quantity or, if it keeps none, the item itself. */
export default {
  part: "cost",
  type: "unit",
  text: "Rule.cost.unit",
  price(_word, { self, held: { holder } }) {
    const item = self.items.find(({ id }) => id === holder.id);
    const quantity = item?.system.quantity;
    if (!item || quantity === 0) return { objections: [{ key: "Rule.Refused.none", slots: { item: holder.name } }] };
    return {
      changes: [
        typeof quantity === "number"
          ? { op: "add", item: item.id, path: "system.quantity", amount: -1 }
          : removeItem(item),
      ],
    };
  },
} satisfies Cost;
