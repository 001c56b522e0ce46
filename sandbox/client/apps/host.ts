// eslint-disable-next-line @typescript-eslint/no-explicit-any -- documents and hooks take their shape from the loaded system
export type Loose = any;
export type Bag = Record<string, Loose>;

/** Foundry's globals. The windows reach the data half only through them, as a module would. */
export const host: Loose = globalThis;

export const isV14 = (): boolean => host.game.release.generation >= 14;
export const localize = (key: string): string => host.game.i18n.localize(key);

const PARAMETERS = new URLSearchParams(location.search);

/** A choice about the table's own screen: the address wins, then what this browser remembers. */
export const preference = (name: string): string | null =>
  PARAMETERS.get(name) ?? localStorage.getItem(`table.${name}`);

export const english = preference("ui") === "en";

/** The table's own words, which never pass through the system's translations. */
export const t = (portuguese: string, inEnglish: string): string => (english ? inEnglish : portuguese);
