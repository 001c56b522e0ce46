import { documentTypes } from "../system.json";
import { CardModel } from "#host/cards/model.ts";
import { allStatuses } from "#host/conditions.ts";
import { POOLS } from "#engine/character.ts";
import { FacanhaActor } from "#features/documents/actor.ts";
import { FacanhaCombat } from "#features/documents/combat.ts";
import { FacanhaEffect } from "#features/documents/effect.ts";
import { FacanhaItem } from "#features/documents/item.ts";
import { FacanhaMessage } from "#features/documents/message.ts";
import type { Feature } from "#host/feature.ts";
import { skipDialogs } from "#ui/forms/ask.ts";
import { applyLanguage, language } from "#host/language.ts";
import { allFeatures, cardKinds, rulesets, sharedFeatures, type Ruleset } from "#host/ruleset.ts";
import { FacanhaActorSheet } from "#features/sheets/actor-sheet.ts";
import { FacanhaItemSheet } from "#features/sheets/item-sheet.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { loadPartials } from "#host/templates.ts";
import { trackAction } from "#host/work.ts";
import { idle } from "#ui/idle.ts";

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

/** A promise, whether the function gives one, gives a value or throws. */
const call = async (run: (...args: never[]) => unknown, args: never[] = []): Promise<unknown> => run(...args);

/** The macro functions of core or of a ruleset. */
function macrosOf(features: Feature[]): Data {
  const macros = features.flatMap(({ api }) => Object.entries(api ?? {}));
  const rolls = features.flatMap((feature) => feature.rolls ?? []);
  return Object.fromEntries([
    ...macros.map(([name, macro]) => [name, (...args: never[]) => trackAction(call(macro, args))]),
    ...rolls.map((roll) => [roll.name, roll]),
  ]) as Data;
}

function publishApi(): void {
  const api: Data = {
    ...macrosOf(sharedFeatures),
    idle,
    rules: Object.fromEntries(rulesets.map(({ id, rules }) => [id, rules])),
  };
  for (const ruleset of rulesets) api[ruleset.id] = macrosOf(ruleset.features);
  Object.assign(game, { [SYSTEM_ID]: api });
}

function init(): void {
  language.register();
  skipDialogs.register();
  registerDocuments();
  for (const { settings = [], rolls = [], cards = [] } of allFeatures()) {
    for (const setting of settings) setting.register();
    CONFIG.Dice.rolls.push(...rolls);
    for (const kind of cards) cardKinds.set(kind.type, kind);
  }
  CONFIG.statusEffects = allStatuses().map(({ id, label, img }) => {
    const users = rulesets.filter(({ features }) =>
      features.some(({ statuses }) => statuses?.some((one) => one.id === id)),
    );
    const actorTypes = users.flatMap(({ actors }) => Object.keys(actors));
    // The cast: the League's types know only the sub-types declared to them at compile time.
    return { id, name: `FACANHA.${label}`, img, hud: { actorTypes: actorTypes as never[] } };
  });
  publishApi();
  for (const feature of allFeatures()) feature.init?.();
  void loadPartials();
}

function ready(): void {
  for (const feature of allFeatures()) void trackAction(call(() => feature.ready?.()));
}

/** Registers the shared features, then each ruleset. */
export function start(shared: Feature[], games: Ruleset[]): void {
  sharedFeatures.push(...shared);
  rulesets.push(...games);
  Hooks.once("init", init);
  Hooks.once("i18nInit", applyLanguage);
  Hooks.once("ready", ready);
}
