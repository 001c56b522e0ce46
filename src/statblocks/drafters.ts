import type { Ruleset } from "#host/ruleset.ts";
import type { Drafter } from "./text/power/drafter.ts";

const DRAFTERS = import.meta.glob<Drafter>("./*/text/power-draft.ts", { eager: true, import: "default" });

/** How a ruleset's powers are read and drafted, which is in the folder named by its id. */
export function drafterOf({ id }: Ruleset): Drafter {
  const drafter = DRAFTERS[`./${id}/text/power-draft.ts`];
  if (!drafter) throw new Error(`The ruleset ${id} reads no powers.`);
  return drafter;
}
