/** What the narrator says of the viewed scene. */
import { SYSTEM_ID } from "#engine/system.ts";
import { battlePartOf } from "#features/battle/part.ts";
import { askAboutUnit } from "#features/tokens/units.ts";
import { write } from "#host/foundry/documents.ts";
import { PLACE_FACTS, placeOf } from "#host/foundry/scene.ts";
import { isUsualUnit } from "#host/foundry/units.ts";
import { attempt } from "#host/notices.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { t } from "#host/text.ts";

const ICONS = { dark: "moon", underwater: "water" };

export function sceneView(): object | undefined {
  const scene = game.scenes.current;
  if (!scene) return undefined;
  const heeded = game.actors.some((actor) => Boolean(battlePartOf(rulesetOf(actor))?.heedsPlace));
  const facts = heeded ? PLACE_FACTS : [];
  const unit = !isUsualUnit(scene.grid.units) && t("Scene.Unit", { unit: scene.grid.units });
  if (!facts.length && !unit) return undefined;
  return { unit, facts: facts.map((key) => ({ key, icon: ICONS[key], text: t(`Scene.${key}`), on: placeOf()[key] })) };
}

export async function onScene(_event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
  const scene = game.scenes.current;
  const fact = PLACE_FACTS.find((one) => one === dataset.key);
  if (!scene) return;
  await attempt(() =>
    fact ? write(scene, { [`flags.${SYSTEM_ID}.${fact}`]: !placeOf()[fact] }) : askAboutUnit(scene),
  );
}
