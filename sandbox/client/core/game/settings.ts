import { deepClone, equal } from "../../../common/objects.ts";
import type { Data, Loose } from "../../../common/types.ts";
import { DataField } from "../data/fields.ts";
import { DataModel } from "../data/model.ts";
import { game, guarded } from "../env.ts";
import { Hooks } from "../hooks.ts";
import { request } from "./connection.ts";

function cast({ type, id }: Data, value: Loose): Loose {
  if (type instanceof DataField) {
    const cleaned = type.clean(value);
    type._check(cleaned, id);
    return cleaned;
  }
  if (type?.prototype instanceof DataModel) return new type(value ?? {});
  return value !== null && value !== undefined && [String, Number, Boolean].includes(type) ? type(value) : value;
}

export class ClientSettings {
  readonly settings = new Map<string, Data>();
  readonly menus = new Map<string, Data>();
  /** What the server holds: world settings by id, and user settings by `id@user`. */
  _stored: Data = {};

  register(namespace: string, key: string, config: Data): void {
    const id = `${namespace}.${key}`;
    this.settings.set(id, { scope: "client", ...config, namespace, key, id });
  }

  registerMenu(namespace: string, key: string, config: Data): void {
    if (typeof config.type !== "function") throw new Error("A settings menu needs an application class as its type.");
    this.menus.set(`${namespace}.${key}`, { ...config, namespace, key: `${namespace}.${key}` });
  }

  #find(namespace: string, key: string): { setting: Data; slot: string; stored: Loose } {
    const setting = this.settings.get(`${namespace}.${key}`);
    if (!setting) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    // Client settings are also kept by user, so that the tabs of one browser can be different people.
    const slot = setting.scope === "world" ? setting.id : `${setting.id}@${game.userId}`;
    if (setting.scope !== "client") return { setting, slot, stored: this._stored[slot] };
    const json = localStorage.getItem(slot);
    return { setting, slot, stored: json === null ? undefined : JSON.parse(json) };
  }

  get(namespace: string, key: string): Loose {
    const { setting, stored } = this.#find(namespace, key);
    return cast(setting, deepClone(stored === undefined ? setting.default : stored));
  }

  async set(namespace: string, key: string, given: Loose): Promise<Loose> {
    const { setting, slot, stored } = this.#find(namespace, key);
    const json = JSON.stringify(cast(setting, given === undefined ? setting.default : given) ?? null);
    const value = JSON.parse(json);
    if (setting.scope !== "client" && !game.ready) throw new Error(`"${setting.id}" cannot be set before ready.`);
    if (equal(stored, value)) return value;
    if (setting.scope !== "client") await request({ type: "setting", key: slot, value });
    else {
      localStorage.setItem(slot, json);
      guarded(() => setting.onChange?.(this.get(namespace, key)));
      Hooks.callAll("clientSettingChanged", setting.id, value, {});
    }
    return value;
  }

  _receive({ key: slot, value, userId }: Data): void {
    const isNew = !(slot in this._stored);
    this._stored[slot] = value;
    const [key, owner = game.userId] = slot.split("@");
    const setting = this.settings.get(key);
    if (!setting || owner !== game.userId) return;
    guarded(() => setting.onChange?.(this.get(setting.namespace, setting.key), {}, userId));
    if (isNew) Hooks.callAll("createSetting", { key, value }, {}, userId);
    else Hooks.callAll("updateSetting", { key, value }, { value }, {}, userId);
  }
}
