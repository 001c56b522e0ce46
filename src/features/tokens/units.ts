/** A unit of distance that we do not know is asked about once, and the answer is kept for the world. */
import { lazy } from "#host/lazy.ts";
import { isKnownUnit, teachUnits, unitName } from "#host/foundry/units.ts";
import { attempt } from "#host/notices.ts";
import { defineSetting } from "#host/settings.ts";

/** JSON: the metres in each unit, by its name. */
export const unitLengths = defineSetting("unitLengths", { default: "{}", hidden: true, onChange: () => learn() });

export const storedUnits = (): Record<string, number> => JSON.parse(unitLengths.get()) as Record<string, number>;

const learn = (): void => teachUnits(storedUnits());

export const askAboutUnit = lazy(() => import("./ask-unit.ts"), "askUnit");

const asked = new Set<string>();

function askIfUnknown(): void {
  const scene = game.scenes.current;
  const units = scene?.grid.units ?? "";
  if (!scene || !game.user.isActiveGM || isKnownUnit(units) || asked.has(unitName(units))) return;
  asked.add(unitName(units));
  void attempt(() => askAboutUnit(scene));
}

export function watchUnits(): void {
  learn();
  askIfUnknown();
  Hooks.on("canvasReady", askIfUnknown);
  Hooks.on("updateScene", askIfUnknown);
}
