import { SYSTEM_ID, type Data } from "#engine/system.ts";
import type { Feature } from "#host/feature.ts";
import { lazy } from "#host/lazy.ts";
import { START_LINK } from "#host/link-text.ts";
import { attempt } from "#host/notices.ts";
import { rulesets } from "#host/ruleset.ts";
import { wireLink } from "#ui/link-button.ts";
import { kindOf, kindsIn, typeOf } from "./kind.ts";
import { PreparedSheet } from "./sheet.ts";

const start = lazy(() => import("./start.ts"), "startPrepared");
const startOnMap = lazy(() => import("./start.ts"), "startOnMap");
const assignToHotbar = lazy(() => import("./start.ts"), "assignToHotbar");
const follow = lazy(() => import("./link.ts"), "follow");

export const startPrepared = (thing: unknown, options?: Data | null): Promise<unknown> =>
  attempt(() => start(thing, options));

const enricher = {
  id: `${SYSTEM_ID}-start`,
  pattern: START_LINK,
  enricher: lazy(() => import("./link.ts"), "drawLink"),
  onRender: (element: HTMLElement) => wireLink(element, follow),
};

/** Takes a drop, if it is of a prepared thing. Its hook must answer at once, and gives false to claim it. */
function passOn({ type, uuid }: Data, take: (uuid: string) => Promise<unknown>): boolean {
  if (type !== "Item" || typeof uuid !== "string") return true;
  // The cast: the League's types want a UUID that is known at compile time.
  if (!kindOf(foundry.utils.fromUuidSync(uuid as never, { strict: false }))) return true;
  void attempt(() => take(uuid));
  return false;
}

export default {
  api: { startPrepared },
  init() {
    const models = Object.fromEntries(
      rulesets.flatMap((ruleset) => kindsIn(ruleset).map((kind) => [typeOf(ruleset, kind), kind.model])),
    );
    Object.assign(CONFIG.Item.dataModels, models);
    foundry.applications.apps.DocumentSheetConfig.registerSheet(foundry.documents.Item, SYSTEM_ID, PreparedSheet, {
      types: Object.keys(models),
      makeDefault: true,
      label: "FACANHA.Prepared.Title",
    });
    CONFIG.TextEditor.enrichers.push(enricher);
    Hooks.on("hotbarDrop", (_bar, data, slot) => passOn({ ...data }, (uuid) => assignToHotbar(uuid, Number(slot))));
    Hooks.on("dropCanvasData", (_canvas, data) =>
      passOn({ ...data }, (uuid) => startOnMap(uuid, { x: data.x, y: data.y })),
    );
  },
} satisfies Feature;
