/** The fields in which the user settles a creature's doubts and takes up its offers. */
import { fieldViews, type Field } from "#ui/forms/field.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import type { Creature } from "./batch.ts";
import type { Doubt } from "#statblocks/common/game.ts";

/** A correction's input is named after its field, behind this. */
export const FIX = "fix-";

function fieldOf({ field = "", label = t("Sheet.Name"), choices, value }: Doubt, { corrections }: Creature): Field {
  const kind = choices ? "chips" : "text";
  return {
    kind,
    name: FIX + field,
    label,
    options: choices,
    wide: Boolean(choices),
    value: corrections[field] ?? value,
  };
}

/** Brings the box's fields into line with the creature's. Those that stay are left alone, since one may be typed in. */
export async function drawQuestions(
  box: HTMLElement,
  creature: Creature,
  prefix: string,
  isCurrent: () => boolean,
): Promise<void> {
  const { asked, corrections, result } = creature;
  const open = [...result.doubts, ...(result.offers ?? [])].filter(({ field }) => field && field !== "name");
  for (const field of asked.keys())
    if (!(field in corrections) && !open.some((doubt) => doubt.field === field)) asked.delete(field);
  for (const doubt of open) asked.set(doubt.field ?? "", doubt);

  const fields = [...asked.values()].map((doubt) => fieldOf(doubt, creature));
  const inputs = await Promise.all(fieldViews(fields, prefix).map((view) => render("core/partials/field", view)));
  if (!isCurrent()) return;
  const nameIn = (element: Element): string | undefined => element.querySelector("input")?.name;
  for (const element of [...box.children]) if (!fields.some(({ name }) => name === nameIn(element))) element.remove();
  const shown = [...box.children].map(nameIn);
  fields.forEach(({ name }, index) => shown.includes(name) || box.insertAdjacentHTML("beforeend", inputs[index] ?? ""));
}
