import { listen } from "./authority.ts";
import { cardKinds } from "./cards/kind.ts";
import { CardModel } from "./cards/model.ts";
import { allStatuses } from "./conditions.ts";
import { POOLS } from "./data/character.ts";
import { FacanhaActor } from "./documents/actor.ts";
import { FacanhaCombat } from "./documents/combat.ts";
import { FacanhaEffect } from "./documents/effect.ts";
import { FacanhaItem } from "./documents/item.ts";
import { FacanhaMessage } from "./documents/message.ts";
import type { Feature } from "./feature.ts";
import { skipDialogs } from "./forms/ask.ts";
import { applyLanguage, language } from "./language.ts";
import { onNarrator } from "./queue.ts";
import { allFeatures, coreFeatures, rulesets, type Ruleset } from "./ruleset.ts";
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

  for (const { actors, items } of rulesets) {
    Object.assign(CONFIG.Actor.dataModels, actors);
    Object.assign(CONFIG.Item.dataModels, items);
    for (const type of Object.keys(actors)) CONFIG.Actor.trackableAttributes[type] = { bar: [...POOLS], value: [] };
  }
}

function registerFeature({ settings = [], rolls = [], cards = [] }: Feature): void {
  for (const setting of settings) setting.register();
  CONFIG.Dice.rolls.push(...rolls);
  for (const kind of cards) {
    cardKinds.set(kind.type, kind);
    Object.assign(CONFIG.ChatMessage.dataModels, { [kind.type]: CardModel });
  }
}

function publishApi(): void {
  const apiOf = (features: Feature[]): Data => Object.assign({}, ...features.map(({ api }) => api)) as Data;
  const api: Data = { ...apiOf(coreFeatures), rules: Object.fromEntries(rulesets.map(({ id, rules }) => [id, rules])) };
  for (const { id, features } of rulesets) api[id] = apiOf(features);
  Object.assign(game, { [SYSTEM_ID]: api });
}

function init(): void {
  language.register();
  skipDialogs.register();
  registerDocuments();
  allFeatures().forEach(registerFeature);
  CONFIG.statusEffects = allStatuses().map(({ id, label, img }) => ({ id, name: `FACANHA.${label}`, img }));
  CONFIG.specialStatusEffects.DEFEATED = "defeated";
  publishApi();
  for (const feature of allFeatures()) feature.init?.();
  void loadPartials();
}

function ready(): void {
  listen();
  Hooks.on("updateWorldTime", (now, delta) =>
    onNarrator(async () => {
      for (const feature of allFeatures()) await feature.onTime?.(now - delta, now);
    }),
  );
  for (const feature of allFeatures()) feature.ready?.();
}

/** Registers core, then each ruleset. */
export function start(...games: Ruleset[]): void {
  coreFeatures.push(...Object.values(import.meta.glob<Feature>("./features/*.ts", { eager: true, import: "default" })));
  rulesets.push(...games);
  Hooks.once("init", init);
  Hooks.once("i18nInit", applyLanguage);
  Hooks.once("ready", ready);
}
