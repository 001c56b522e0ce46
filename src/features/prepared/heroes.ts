/** Who takes part in a prepared thing that is for the whole party. */
import type { Data } from "#engine/system.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import { ask, holdsShift } from "#ui/forms/ask.ts";
import { multiField } from "#ui/forms/field.ts";
import { actorOptions, isWithParty, knownActors, readTargets } from "#ui/party.ts";
import { Refusal } from "#host/notices.ts";
import { readActors } from "#features/requests/request.ts";

/** A macro's `heroes`, or else the usual ones. It asks only with `configure`, or with Shift held. Null if cancelled. */
export async function chooseHeroes(item: Item, usual: Actor[], options: Data): Promise<Actor[] | null> {
  const id = rulesetOf(item)?.id;
  if (!id) throw new Refusal("Prepared.Gone");
  const { heroes, event, configure = holdsShift(event) } = options;
  const ticked = heroes ? readTargets(id, heroes) : usual;
  if (!configure) return readActors(ticked, id);
  const offered = [...new Set([...ticked, ...knownActors(id).filter(isWithParty)])];
  const chosen = ticked.map(({ uuid }) => uuid);
  return ask({
    title: item.name,
    ruleset: id,
    fields: [multiField("heroes", "Challenge.Who", chosen, actorOptions(offered))],
    buttons: { start: t("Dialog.Continue") },
    read: (values) =>
      readActors(
        offered.filter(({ uuid }) => values.list("heroes").includes(uuid)),
        id,
      ),
  });
}

/** The hooks after which a section that shows the party's numbers is out of date. */
export const PARTY_HOOKS = ["Actor", "Item", "ActiveEffect", "Token"].flatMap((name) =>
  ["create", "update", "delete"].map((verb) => verb + name),
);
