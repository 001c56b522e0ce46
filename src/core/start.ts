import { documentTypes } from "../../system.json";
import { listen } from "./authority.ts";
import { CardModel } from "./cards/model.ts";
import { allStatuses } from "./conditions.ts";
import { POOLS } from "./data/character.ts";
import { FacanhaActor } from "./documents/actor.ts";
import { FacanhaCombat } from "./documents/combat.ts";
import { FacanhaEffect } from "./documents/effect.ts";
import { FacanhaItem } from "./documents/item.ts";
import { FacanhaMessage } from "./documents/message.ts";
import type { Module, Setup } from "./feature.ts";
import { skipDialogs } from "./forms/ask.ts";
import { actorsInPlay } from "./foundry/scene.ts";
import { applyLanguage, language } from "./language.ts";
import { onNarrator } from "./queue.ts";
import { allSetups, core, loadFeatures, rulesetOf, rulesets, type Ruleset } from "./ruleset.ts";
import { FacanhaActorSheet } from "./sheets/actor-sheet.ts";
import { FacanhaItemSheet } from "./sheets/item-sheet.ts";
import { SYSTEM_ID, type Data } from "./system.ts";
import { loadPartials } from "./templates.ts";

function registerDocuments(): void {
  // Object.assign, because the League's types expect these classes to be declared to them globally.
  Object.assign(CONFIG.Actor, { documentClass: FacanhaActor });
  Object.assign(CONFIG.Item, { documentClass: FacanhaItem });
  Object.assign(CONFIG.ActiveEffect, { documentClass: FacanhaEffect });
  Object.assign(CONFIG.ChatMessage, { documentClass: FacanhaMessage });
  Object.assign(CONFIG.Combat, { documentClass: FacanhaCombat });
  if (game.release.generation < 14) CONFIG.ActiveEffect.legacyTransferral = false;

  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "FACANHA.Title" };
  DocumentSheetConfig.registerSheet(foundry.documents.Actor, SYSTEM_ID, FacanhaActorSheet, options);
  DocumentSheetConfig.registerSheet(foundry.documents.Item, SYSTEM_ID, FacanhaItemSheet, options);

  for (const type of Object.keys(documentTypes.ChatMessage))
    Object.assign(CONFIG.ChatMessage.dataModels, { [type]: CardModel });
  for (const { actors, items } of rulesets) {
    Object.assign(CONFIG.Actor.dataModels, actors);
    Object.assign(CONFIG.Item.dataModels, items);
    for (const type of Object.keys(actors)) CONFIG.Actor.trackableAttributes[type] = { bar: [...POOLS], value: [] };
  }
}

/** The macro functions of core or of a ruleset. */
function macrosOf(module: Module): Data {
  const call = async (name: string, args: never[]): Promise<unknown> =>
    (await loadFeatures(module)).findLast(({ api }) => api?.[name])?.api?.[name]?.(...args);
  const names = module.setups.flatMap(({ macros }) => macros ?? []);
  const rolls = module.setups.flatMap((setup) => setup.rolls ?? []);
  return Object.fromEntries([
    ...names.map((name) => [name, (...args: never[]) => call(name, args)]),
    ...rolls.map((roll) => [roll.name, roll]),
  ]) as Data;
}

function publishApi(): void {
  const api: Data = { ...macrosOf(core), rules: Object.fromEntries(rulesets.map(({ id, rules }) => [id, rules])) };
  for (const ruleset of rulesets) api[ruleset.id] = macrosOf(ruleset);
  Object.assign(game, { [SYSTEM_ID]: api });
}

function init(): void {
  language.register();
  skipDialogs.register();
  registerDocuments();
  for (const { settings = [], rolls = [] } of allSetups()) {
    for (const setting of settings) setting.register();
    CONFIG.Dice.rolls.push(...rolls);
  }
  CONFIG.statusEffects = allStatuses().map(({ id, label, img }) => {
    const users = rulesets.filter(({ setups }) =>
      setups.some(({ statuses }) => statuses?.some((one) => one.id === id)),
    );
    const actorTypes = users.flatMap(({ actors }) => Object.keys(actors));
    // The cast: the League's types know only the sub-types declared to them at compile time.
    return { id, name: `FACANHA.${label}`, img, hud: { actorTypes: actorTypes as never[] } };
  });
  CONFIG.specialStatusEffects.DEFEATED = "defeated";
  publishApi();
  for (const setup of allSetups()) setup.init?.();
  void loadPartials();
}

function ready(): void {
  listen();
  Hooks.on("updateWorldTime", (now, delta) =>
    onNarrator(async () => {
      for (const feature of await loadFeatures(...actorsInPlay().map(rulesetOf)))
        await feature.onTime?.(now - delta, now);
    }),
  );
  for (const setup of allSetups()) setup.ready?.();
}

/** Registers core, then each ruleset. */
export function start(...games: Ruleset[]): void {
  core.setups.push(...Object.values(import.meta.glob<Setup>("./setup/*.ts", { eager: true, import: "default" })));
  rulesets.push(...games);
  Hooks.once("init", init);
  Hooks.once("i18nInit", applyLanguage);
  Hooks.once("ready", ready);
}
