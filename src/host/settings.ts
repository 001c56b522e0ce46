import { actorsInPlay } from "#host/foundry/scene.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";

type Value = string | number | boolean;

interface SettingOptions<T> {
  default: T;
  /** Defaults to the world. */
  scope?: "world" | "client";
  /** Left out of Foundry's settings window. */
  hidden?: boolean;
  choices?: readonly string[];
  range?: { min: number; max: number; step: number };
  requiresReload?: boolean;
  onChange?: () => void;
}

export interface Setting<T> {
  get(): T;
  set(value: T): Promise<unknown>;
  register(): void;
}

/** The League's types want each key declared globally; here each setting carries its own type instead. */
interface Store {
  register(namespace: string, key: string, data: Data): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

export const settingsStore = (): Store => game.settings as Store;

/** A setting labelled by `Setting.<key>.name`, `.hint` and `.<choice>`. List it in a feature's `settings`. */
export function defineSetting(key: string, options: SettingOptions<boolean>): Setting<boolean>;
export function defineSetting(key: string, options: SettingOptions<number>): Setting<number>;
export function defineSetting<T extends string = string>(key: string, options: SettingOptions<NoInfer<T>>): Setting<T>;
export function defineSetting(key: string, options: SettingOptions<Value>): Setting<Value> {
  const { hidden, choices, ...rest } = options;
  const label = `FACANHA.Setting.${key}`;
  const types: Data = { string: String, number: Number, boolean: Boolean };
  return {
    get: () => settingsStore().get(SYSTEM_ID, key) as Value,
    set: (value) => settingsStore().set(SYSTEM_ID, key, value),
    register: () =>
      settingsStore().register(SYSTEM_ID, key, {
        name: `${label}.name`,
        hint: `${label}.hint`,
        scope: "world",
        config: !hidden,
        type: types[typeof options.default],
        ...(choices && { choices: Object.fromEntries(choices.map((choice) => [choice, `${label}.${choice}`])) }),
        ...rest,
      }),
  };
}

type Limits<T> = T extends number ? [min: number, max: number] : T extends string ? readonly T[] : true;

export interface RuleSettings<S> {
  each: { [K in keyof S]: Setting<S[K]> };
  /** For a feature's `settings`. */
  list: Setting<unknown>[];
  /** This world's rulings, as the rules take them. */
  read(): S;
}

/** The rulings that a world can change, each stored as `<ruleset>-<key>`: a range, a list of choices, or a switch. */
export function defineRuleSettings<S extends Record<keyof S, Value>>(
  ruleset: string,
  defaults: S,
  limits: { [K in keyof S]: [S[K]] extends [string] ? readonly S[K][] : Limits<S[K]> },
): RuleSettings<S> {
  /** Open sheets show what follows from the rulings. */
  const onChange = (): void => actorsInPlay().forEach((actor) => actor.render());
  const entries = Object.entries<Value>(defaults).map(([key, initial]) => {
    const limit: unknown = limits[key as keyof S];
    const [min, max] = typeof initial === "number" ? (limit as number[]) : [];
    const shape = min === undefined ? Array.isArray(limit) && { choices: limit } : { range: { min, max, step: 1 } };
    // The cast: each default picks its own overload.
    return [key, defineSetting(`${ruleset}-${key}`, { default: initial, onChange, ...shape } as never)] as const;
  });
  return {
    each: Object.fromEntries<unknown>(entries) as RuleSettings<S>["each"],
    list: entries.map(([, setting]) => setting),
    read: () => Object.fromEntries<unknown>(entries.map(([key, setting]) => [key, setting.get()])) as S,
  };
}
