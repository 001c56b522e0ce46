export const SYSTEM_ID = "facanha";

/** The version of what we store. Raising it needs a migration. */
export const FORMAT = 3;

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };
export type Data = Record<string, unknown>;

/** The URL of `templates/<path>.hbs`. */
export const templatePath = (path: string): string => `systems/${SYSTEM_ID}/templates/${path}.hbs`;

/** The URL of a game-icons.net glyph. The build draws those named by a string literal. */
export const gameIcon = (name: string): string => `systems/${SYSTEM_ID}/icons/${name}.svg`;

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));
