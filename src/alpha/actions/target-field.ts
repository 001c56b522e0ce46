import { multiField, type Field } from "../../core/forms/field.ts";
import type { Values } from "../../core/forms/values.ts";
import { actorAt } from "../../core/foundry/documents.ts";
import { actorOptions, knownActors } from "../../core/party.ts";

/** The targets to pick from with or without a map. Those already chosen, by a macro too, come first and ticked. */
export function targetField(except: Actor | null, chosen: Actor[]): Field {
  const others = knownActors("alpha").filter((one) => one !== except && !chosen.includes(one));
  const ticked = chosen.map(({ uuid }) => uuid);
  return multiField("targets", "Party.Targets", ticked, actorOptions([...chosen, ...others]));
}

export const tickedTargets = (values: Values): Actor[] => values.list("targets").flatMap((uuid) => actorAt(uuid) ?? []);
