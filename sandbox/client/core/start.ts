import type { Data } from "../../common/types.ts";
import { receiveWrite } from "./documents/responses.ts";
import { subTypes } from "./documents/schema.ts";
import { CONFIG, game, host } from "./env.ts";
import { drawCanvas } from "./map/canvas.ts";
import { connect, listen } from "./game/connection.ts";
import { Localization } from "./game/i18n.ts";
import { receivePack } from "./game/packs.ts";
import { receivePresence, receiveRelay, receiveTime } from "./game/services.ts";
import { loadWorld } from "./game/world.ts";
import { Hooks } from "./hooks.ts";
import { strict } from "./strict.ts";

async function addStyles({ id, styles }: Data): Promise<void> {
  if (!styles.length) return;
  const rule = (entry: Data): string =>
    `@import "/systems/${id}/${entry.src ?? entry}" layer(${entry.layer ?? "system"});`;
  const element = document.createElement("style");
  element.textContent = styles.map(rule).join("\n");
  await new Promise((done) => {
    element.onload = element.onerror = done;
    document.head.append(element);
  });
}

/** In Foundry a package's modules run before the game exists. */
async function importModules({ id, esmodules }: Data): Promise<void> {
  host.game = strict({ ready: false }, "game, before the init hook,");
  try {
    for (const path of esmodules) await import(/* @vite-ignore */ `/systems/${id}/${path}`);
  } finally {
    host.game = game;
  }
}

function labelTypes(): void {
  for (const name of Object.keys(game.system.documentTypes)) {
    for (const type of subTypes(name)) CONFIG[name].typeLabels[type] ??= `TYPES.${name}.${type}`;
    for (const model of Object.values<Data>(CONFIG[name].dataModels)) Localization.localizeDataModel(model);
  }
}

/** Joins the table as `user`, and takes the package through Foundry's life cycle. */
export async function startGame({ user, renderUi }: { user?: string | null; renderUi: () => unknown }): Promise<void> {
  const welcome = await connect(user);
  game.system = { documentTypes: {}, esmodules: [], styles: [], languages: [], flags: {}, ...welcome.manifest };
  game[game.system.id] = undefined;
  game.documentTypes = Object.fromEntries(Object.keys(game.system.documentTypes).map((name) => [name, subTypes(name)]));
  game.userId = welcome.userId;
  game.settings._stored = welcome.settings;
  game.time.worldTime = welcome.time;
  await Promise.all([addStyles(game.system), importModules(game.system)]);

  Hooks.callAll("init");
  game.keybindings._closed = true;
  await game.i18n._load();
  labelTypes();
  Hooks.callAll("i18nInit");
  loadWorld(welcome);
  Hooks.callAll("setup");
  drawCanvas();
  await renderUi();
  game.ready = true;
  listen({
    write: receiveWrite,
    setting: (event) => game.settings._receive(event),
    time: receiveTime,
    pack: receivePack,
    relay: receiveRelay,
    presence: receivePresence,
  });
  Hooks.callAll("ready");
}
