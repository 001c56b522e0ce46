import type { Status } from "./feature.ts";
import { flagOf } from "#host/foundry/documents.ts";
import { allFeatures, rulesetOf } from "./ruleset.ts";
import { type Data } from "#engine/system.ts";
import { t } from "./text.ts";

const distinct = (statuses: Status[]): Status[] =>
  statuses.filter(({ id }, index) => statuses.findIndex((other) => other.id === id) === index);

export const allStatuses = (): Status[] => distinct(allFeatures().flatMap(({ statuses }) => statuses ?? []));

export const statusesFor = (actor: Actor): Status[] =>
  distinct(rulesetOf(actor)?.features.flatMap(({ statuses }) => statuses ?? []) ?? []);

export const findStatus = (id: unknown): Status | undefined => allStatuses().find((status) => status.id === id);

/** v14 draws only temporary effects on a token, unless told otherwise. */
export const alwaysDrawn = (): Data => (game.release.generation >= 14 ? { showIcon: 2 } : {});

/** The effect that stands for a status. */
export function statusData(id: string): Data {
  const status = findStatus(id);
  if (!status) throw new Error(`Unknown status ${id}`);
  return { name: t(status.label), img: status.img, statuses: [id], ...alwaysDrawn() };
}

/** An effect's name for this viewer: a status in their language, unless the effect is flagged as `named`. */
export function effectName(effect: { name: string; statuses?: Iterable<string>; flags?: object }): string {
  const [only, ...more] = effect.statuses ?? [];
  const status = more.length || flagOf({ flags: effect.flags ?? {} }, "named") ? undefined : findStatus(only);
  return status ? t(status.label) : effect.name;
}
