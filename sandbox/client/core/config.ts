import type { Data } from "../../common/types.ts";
import { Roll } from "./dice/roll.ts";
import { Die } from "./dice/terms.ts";
import { ActiveEffectTypeDataModel } from "./documents/effect.ts";
import { CONFIG, isV14 } from "./env.ts";
import { testCollision } from "./map/canvas.ts";
import { MeasuredTemplate } from "./map/template.ts";
import { TokenRuler } from "./map/ruler.ts";
import { strict } from "./strict.ts";

const labelled = (labels: Record<string, string>): Data =>
  Object.fromEntries(Object.entries(labels).map(([key, label]) => [key, { label, icon: "" }]));

/** v14's list: an array that also answers by id, and that `splice` would corrupt. */
function keyedById(statuses: Data[]): Data[] {
  return new Proxy([...statuses], {
    get(list, key) {
      if (key === "splice") throw new Error("splice corrupts CONFIG.statusEffects on v14.");
      return key in list ? Reflect.get(list, key) : list.find((status) => status.id === key);
    },
    set(list, key, value) {
      if (typeof key !== "string" || /^(\d+|length)$/.test(key)) return Reflect.set(list, key, value);
      const index = list.findIndex((status) => status.id === key);
      list[index < 0 ? list.length : index] = value;
      return true;
    },
  });
}

export function installConfig(documents: Data): void {
  for (const documentClass of Object.values(documents)) {
    CONFIG[documentClass.documentName] = {
      documentClass,
      dataModels: {},
      typeLabels: {},
      typeIcons: {},
      sheetClasses: {},
    };
  }
  Object.assign(CONFIG, {
    Dice: { rolls: [Roll], terms: { d: Die }, randomUniform: Math.random },
    TextEditor: { enrichers: [] },
    Canvas: strict({ polygonBackends: { sight: { testCollision }, move: { testCollision } } }, "CONFIG.Canvas"),
    queries: {},
    sounds: strict({ dice: "sounds/dice.wav", notification: "sounds/notify.wav" }, "CONFIG.sounds"),
    specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
    time: { roundTime: 0, turnTime: 0 },
    ui: {},
    ux: {},
  });
  CONFIG.Actor.trackableAttributes = {};
  Object.assign(CONFIG.MeasuredTemplate, { objectClass: MeasuredTemplate, defaults: { angle: 53.13, width: 1 } });
  CONFIG.Token.rulerClass = TokenRuler;
  CONFIG.Token.movement = { actions: { walk: { teleport: false }, blink: { teleport: true } } };
  CONFIG.Combat.initiative = { formula: null, decimals: 2 };

  let statuses: Data[];
  Object.defineProperty(CONFIG, "statusEffects", {
    get: () => statuses,
    set: (list) => (statuses = isV14() ? keyedById(list) : list),
    configurable: true,
  });
  CONFIG.statusEffects = [
    { id: "dead", name: "Morto", img: "icons/svg/skull.svg" },
    { id: "unconscious", name: "Inconsciente", img: "icons/svg/unconscious.svg" },
    { id: "prone", name: "Caído", img: "icons/svg/falling.svg" },
  ];

  const [open, gm, blind, self] = ["Pública", "Privada", "Às cegas", "Só para mim"];
  if (isV14()) {
    CONFIG.ChatMessage.modes = labelled({ public: open, gm, blind, self, ic: "Como personagem" });
    CONFIG.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
    CONFIG.ActiveEffect.expiryAction = "update";
  } else {
    CONFIG.Dice.rollModes = labelled({ publicroll: open, gmroll: gm, blindroll: blind, selfroll: self });
    CONFIG.ActiveEffect.legacyTransferral = true;
  }
}
