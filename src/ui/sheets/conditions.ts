import { addEffect, setStatus } from "#engine/change.ts";
import { editByHand } from "#host/executor/by-hand.ts";
import { effectName, statusesFor } from "#host/conditions.ts";
import type { Feature, Status } from "#host/feature.ts";
import type { Section } from "./section.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";

function togglesFor(actor: Actor, status: Status): { on: boolean; [more: string]: unknown }[] {
  const { id, img, label } = status;
  if (!status.ask) return [{ id, img, label: t(label), on: actor.statuses.has(id) }];
  const held = actor.effects.filter((effect) => effect.active && effect.statuses.has(id));
  return [
    ...held.map((effect) => ({ id, img, label: effectName(effect), on: true, effect: effect.id })),
    { id, img, label: `${t(label)}…`, on: false, asks: true },
  ];
}

/** A switch for each status of the actor's ruleset. */
const conditions: Section = {
  tab: "status",
  order: 10,
  render({ actor, id, editable }) {
    const toggles = statusesFor(actor)
      .flatMap((status) => togglesFor(actor, status))
      .filter(({ on }) => on || editable);
    return toggles.length ? render("core/conditions", { sheet: id, toggles }) : "";
  },
  actions: {
    async toggleStatus({ actor, data }) {
      if (data.effect) return actor.effects.get(data.effect)?.delete();
      const status = statusesFor(actor).find(({ id }) => id === data.value);
      if (!status) return;
      if (!status.ask) return editByHand(actor, [setStatus(status.id, !actor.statuses.has(status.id))]);
      const own = await status.ask();
      if (!own) return;
      await editByHand(actor, [addEffect({ statuses: [status.id], ...own })]);
    },
  },
};

export default { sections: [conditions] } satisfies Feature;
