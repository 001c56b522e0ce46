import { WORLD } from "../../common/documents.ts";
import type { Data, Loose } from "../../common/types.ts";
import { Collection } from "./collection.ts";
import { installConfig } from "./config.ts";
import { CONST } from "./constants.ts";
import * as fields from "./data/fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import { _del, _replace } from "./data/patch.ts";
import { Roll } from "./dice/roll.ts";
import { DiceTerm, Die, NumericTerm, OperatorTerm, ParentheticalTerm, RollTerm } from "./dice/terms.ts";
import { Actor, Item } from "./documents/actor.ts";
import { Adventure } from "./documents/adventure.ts";
import { createTokenEmanation, MeasuredTemplateDocument, RegionDocument, WallDocument } from "./documents/areas.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import * as content from "./documents/content.ts";
import { Document } from "./documents/document.ts";
import { ActiveEffect, ActiveEffectTypeDataModel } from "./documents/effect.ts";
import { applyMode, ChatMessage } from "./documents/message.ts";
import { modifyBatch } from "./documents/requests.ts";
import { Scene, TokenDocument } from "./documents/scene.ts";
import { User } from "./documents/user.ts";
import { CONFIG, game, host, isV14, state } from "./env.ts";
import { canvas } from "./map/canvas.ts";
import { installLayers } from "./map/layers.ts";
import { MeasuredTemplate } from "./map/template.ts";
import { ClientKeybindings } from "./game/keybindings.ts";
import { Localization } from "./game/i18n.ts";
import { CompendiumCollection } from "./game/packs.ts";
import { TokenRuler } from "./map/ruler.ts";
import { socket, time } from "./game/services.ts";
import { ClientSettings } from "./game/settings.ts";
import { fromUuid, fromUuidSync } from "./game/uuid.ts";
import { Hooks } from "./hooks.ts";
import { strict } from "./strict.ts";
import * as utils from "./utils.ts";

const onMap = { Scene, TokenDocument, WallDocument, MeasuredTemplateDocument, RegionDocument };
const documents = { Actor, Item, ActiveEffect, ChatMessage, Combat, Combatant, User, Adventure, ...onMap, ...content };

const getDocumentClass = (name: string): Loose => CONFIG[name].documentClass;

function namespace(constants: Data): Data {
  const terms = { DiceTerm, Die, NumericTerm, OperatorTerm, ParentheticalTerm, RollTerm };
  const collections = strict({ CompendiumCollection }, "foundry.documents.collections");
  const branches = {
    abstract: { DataModel, TypeDataModel, Document },
    canvas: {
      placeables: strict(
        { MeasuredTemplate, tokens: strict({ TokenRuler }, "foundry.canvas.placeables.tokens") },
        "foundry.canvas.placeables",
      ),
    },
    data: {
      fields: strict({ ...fields }, "foundry.data.fields"),
      ActiveEffectTypeDataModel: isV14() ? ActiveEffectTypeDataModel : undefined,
    },
    dice: { Roll, terms: strict(terms, "foundry.dice.terms") },
    documents: { ...documents, collections, modifyBatch: isV14() ? modifyBatch : undefined },
    helpers: { Hooks, Localization },
    utils: { ...utils, Collection, fromUuid, fromUuidSync, getDocumentClass },
  };
  const guardedBranches = Object.entries(branches).map(([key, branch]) => [key, strict(branch, `foundry.${key}`)]);
  return strict({ ...Object.fromEntries(guardedBranches), CONST: constants, applications: {} }, "foundry");
}

function installGame(): void {
  const [generation, build] = isV14() ? [14, 368] : [13, 351];
  const version = `${generation}.${build}`;
  for (const key of [...Object.values(WORLD), "system", "dice3d"]) game[key] = undefined;
  Object.assign(game, {
    release: strict({ generation, build, version }, "game.release"),
    version,
    world: strict({ id: "practice-table", title: "Mesa de treino" }, "game.world"),
    ready: false,
    paused: false,
    userId: null,
    user: null,
    collections: new Collection(),
    modules: new Collection(),
    packs: new Collection(),
    settings: new ClientSettings(),
    keybindings: new ClientKeybindings(),
    i18n: new Localization(),
    time: strict(time, "game.time"),
    socket: strict(socket, "game.socket"),
    clipboard: strict({ copyPlainText: (text: string) => navigator.clipboard.writeText(text) }, "game.clipboard"),
  });
  Object.defineProperty(game, "combat", { get: () => game.combats?.viewed ?? null, configurable: true });
  game.i18n.lang = new URLSearchParams(location.search).get("lang") ?? "en";
  game.settings.register("core", "language", { type: String, default: game.i18n.lang });
  if (isV14()) {
    game.settings.register("core", "messageMode", { type: String, default: "public" });
    game.settings.register("core", "rollMode", { type: () => null, default: null });
  } else game.settings.register("core", "rollMode", { type: String, default: "publicroll" });
}

/** Defines the globals of one generation. `foundry.applications` and `ui` are left for the UI to fill. */
export function installCore(generation: number = 14): void {
  if (generation !== 13 && generation !== 14) throw new Error("The practice table plays generation 13 or 14.");
  state.generation = generation;
  installConfig(documents);
  installGame();
  installLayers();
  const constants = strict(CONST, "CONST");
  Object.assign(host, documents, { foundry: namespace(constants), CONFIG, CONST: constants, game, canvas, ui: {} });
  Object.assign(host, { Hooks: strict(Hooks, "Hooks"), Roll, fromUuid, fromUuidSync, getDocumentClass });
  if (!isV14()) return;
  Object.assign(RegionDocument, { createTokenEmanation });
  Object.assign(ChatMessage, { applyMode });
  Object.assign(host, { _del, _replace, _loc: (key: string, data?: Data) => game.i18n.localize(key, data) });
}
