import type { Data } from "../../../common/types.ts";
import { game, isV14 } from "../env.ts";
import { expandObject, getProperty, mergeObject } from "../utils.ts";

async function load(lang: string): Promise<Data> {
  const translations = {};
  for (const { path } of game.system.languages.filter((entry: Data) => entry.lang === lang)) {
    const response = await fetch(`/systems/${game.system.id}/${path}`);
    mergeObject(translations, expandObject(await response.json()));
  }
  return translations;
}

export class Localization {
  lang = "en";
  translations: Data = {};
  _fallback: Data = {};

  /** Labels a model's fields from `<prefix>.FIELDS.<path>`. */
  static localizeDataModel(model: Data, { prefixes = model.LOCALIZATION_PREFIXES }: Data = {}): void {
    const label = (schema: Data, path: string): void => {
      for (const [name, field] of Object.entries<Data>(schema.fields ?? {})) {
        for (const key of ["label", "hint"]) {
          if (game.i18n.has(`${path}.${name}.${key}`)) field[key] = game.i18n.localize(`${path}.${name}.${key}`);
        }
        label(field, `${path}.${name}`);
      }
    };
    for (const prefix of prefixes) label(model.schema, `${prefix}.FIELDS`);
  }

  async _load(): Promise<void> {
    this.translations = await load(this.lang);
    if (this.lang !== "en") this._fallback = await load("en");
  }

  #text(key: string, fallback = true): string | undefined {
    const own = getProperty(this.translations, key);
    const text = typeof own === "string" || !fallback ? own : getProperty(this._fallback, key);
    return typeof text === "string" ? text : undefined;
  }

  has(key: string, fallback = true): boolean {
    return this.#text(key, fallback) !== undefined;
  }

  localize(key: string, data?: Data): string {
    return data && isV14() ? this.format(key, data) : (this.#text(key) ?? key);
  }

  format(key: string, data: Data = {}): string {
    return (this.#text(key) ?? key).replace(/{([^}]+)}/g, (_, name) => String(data[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Data = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
