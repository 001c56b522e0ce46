/** Keeps copies' numbers and linked NPCs' guises stored, and the same on the cards and in the combat tracker. */
import { isUnseen } from "#host/copy-numbers.ts";
import { rememberGuise } from "#host/guise.ts";
import type { Feature } from "#host/feature.ts";
import { copyOf, forgetCopies, storeCopies } from "#host/copies.ts";
import { storedAt } from "#host/foundry/documents.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { nameKey } from "./names.ts";
import { noteChange } from "./redraw.ts";
import { later } from "#host/work.ts";

/** The fields of a token that its name and number depend on. */
const DECIDING = ["name", "hidden", "disposition", "displayName", "actorLink", "actorId", "flags"];

/** Those that may bring a token into the party's sight. */
const PLACING = ["x", "y", "level"];

const waiting = new Set<Scene>();

/** Tokens often come many at once, and are numbered in one write. */
function renumber(scene: Scene | null | undefined): void {
  forgetCopies();
  if (!scene || waiting.has(scene)) return;
  waiting.add(scene);
  later(async () => {
    waiting.delete(scene);
    if (game.combat) void ui.combat?.render();
    // The write fails if a token was deleted meanwhile, and that deletion brings another.
    if (game.user.isActiveGM && game.scenes.has(scene.id ?? "")) await storeCopies(scene).catch(console.warn);
  });
}

/** Only a copy that players have yet to see can get a number from a move or an open door. */
function renumberUnseen(scene: Scene | null | undefined): void {
  const waits = (token: TokenDocument): boolean => !token.hidden && isUnseen(copyOf(token) ?? { series: "" });
  if (scene?.tokenVision && scene.tokens.some(waits)) renumber(scene);
}

/** A scene that is only being prepared has told the players nothing. */
function keepGuise(token: TokenDocument): void {
  if (game.user.isActiveGM && token.actorLink && token.parent?.active)
    later(() => rememberGuise(token).catch(console.warn));
}

/** A combatant is named as on the cards, unless the narrator gave it a name of its own. */
function nameCombatants(element: HTMLElement): void {
  for (const row of element.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
    const id = row.dataset.combatantId ?? "";
    const combatant = game.combats.find(({ combatants }) => combatants.has(id))?.combatants.get(id);
    const label = row.querySelector(".token-name .name");
    if (!label || !combatant?.actor || !combatant.token || storedAt(combatant, "name")) continue;
    const subject = subjectOf(combatant.actor, combatant.token);
    if (combatant.token.actorLink && !subject.masked) continue;
    const [given, name] = [label.textContent.trim(), nameOf(subject)];
    if (!given || given === name) continue;
    label.textContent = name;
    for (const attribute of ["alt", "aria-label", "title", "data-tooltip", "data-tooltip-text"]) {
      for (const part of row.querySelectorAll(`[${attribute}]`)) {
        part.setAttribute(attribute, part.getAttribute(attribute)?.replace(given, () => name) ?? "");
      }
    }
  }
}

export default {
  init() {
    Hooks.on("createToken", (token) => {
      renumber(token.parent);
      keepGuise(token);
    });
    Hooks.on("preDeleteToken", (token) => {
      if (game.user.isGM) later(() => rememberGuise(token).catch(console.warn));
    });
    for (const hook of ["createWall", "updateWall", "deleteWall"] as const) {
      Hooks.on(hook, ({ parent }: WallDocument) => renumberUnseen(parent));
    }
    for (const hook of ["createCombatant", "updateCombatant"] as const) {
      Hooks.on(hook, ({ token }: Combatant) => renumberUnseen(token?.parent));
    }
    Hooks.on("updateScene", (scene, changed) => {
      if ("tokenVision" in changed) renumber(scene);
      if ("active" in changed) scene.tokens.forEach(keepGuise);
    });
    Hooks.on("deleteToken", ({ parent }) => renumber(parent));
    Hooks.on("updateToken", (token, changed) => {
      const { parent, uuid } = token;
      if (PLACING.some((key) => key in changed)) renumberUnseen(parent);
      else keepGuise(token);
      if (!DECIDING.some((key) => key in changed)) return;
      renumber(parent);
      noteChange(nameKey(uuid ?? ""));
    });
    Hooks.on("updateActor", (_actor, changed) => {
      if (Object.keys(changed).some((key) => key.endsWith("ownership"))) renumber(game.scenes.current);
    });
    Hooks.on("renderCombatTracker", (_tracker, element) => nameCombatants(element));
  },
  ready() {
    Hooks.on("canvasReady", () => renumber(game.scenes.current));
    renumber(game.scenes.current);
    game.scenes.active?.tokens.forEach(keepGuise);
  },
} satisfies Feature;
