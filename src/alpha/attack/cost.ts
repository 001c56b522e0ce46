import type { EditableCard } from "../../core/table/editable-card.ts";
import type { Change } from "../../core/engine/change.ts";
import { readNumber } from "../../core/forms/values.ts";
import { t } from "../../core/text.ts";
import { about } from "../character/about.ts";

/** Takes an action's price from the card's subject, with whatever else comes and goes with it. */
export async function pay(
  card: EditableCard,
  price: { pm: number; shots?: number },
  more: Change[] = [],
): Promise<void> {
  const { subject, data } = about(card, card.sender);
  const [pm = 0, shots = 0] = [price.pm, price.shots ?? 0].map((n) =>
    readNumber(n, t("Alpha.Attack.Field.cost"), 0, 9999),
  );
  const changes = [...more];
  if (pm) changes.unshift(data.adjust("mana", -pm));
  if (shots) changes.push({ op: "add", path: "system.ammoUsed", amount: shots, max: 9999 });
  if (changes.length) await card.apply({ key: "cost", subject, changes, cost: true });
}
