/** Older data that comes after the world was migrated: imported, dropped from a module's pack, or brought back by undo. */
import { FORMAT, type Data } from "#engine/system.ts";
import { afterWrite } from "#host/executor/by-hand.ts";
import { valueAt } from "#host/foundry/documents.ts";
import { MIGRATING } from "./format.ts";
import { migrateArrivals } from "./run.ts";
import { countBehind, tokenActors, type Target } from "./targets.ts";

function arrived(userId: string, targets: Target[]): void {
  const due = targets.filter((target) => countBehind(target, FORMAT));
  if (due.length) afterWrite(userId, () => migrateArrivals(due));
}

/** Importing over a document replaces its data in one update. Any other update leaves the format alone. */
const replaces = (changed: object, options: object): boolean =>
  !(MIGRATING in options) && ((options as Data).recursive === false || valueAt(changed, "system.format") !== undefined);

/** An actor that is created in the world is left to the executor, which also settles it. */
export function watchArrivals(): void {
  Hooks.on("createActor", (actor, _options, userId) => arrived(userId, actor.pack ? [actor] : []));
  Hooks.on("createItem", (item, _options, userId) => arrived(userId, [item.actor ?? item]));
  Hooks.on("createToken", (token, _options, userId) => arrived(userId, tokenActors([token])));
  Hooks.on("createScene", ({ tokens }, _options, userId) => arrived(userId, tokenActors(tokens)));
  Hooks.on("updateActor", (actor, changed, options, userId) => {
    if (replaces(changed, options)) arrived(userId, [actor]);
  });
  Hooks.on("updateItem", (item, changed, options, userId) => {
    if (replaces(changed, options)) arrived(userId, [item.actor ?? item]);
  });
}
