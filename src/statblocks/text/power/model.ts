/** What reading a power gives, and what a game says about how its powers are written. */
import type { Span } from "../page.ts";
import type { Piece } from "../spans.ts";

export type PowerKind = "spell" | "ability" | "advantage" | "kit" | "talent" | "stunt";

/** In 3D&T it has a modifier, and in AGE a target if one is printed. */
export interface Test {
  trait: string;
  modifier?: number;
  target?: number | "spellpower";
}

/** A key is absent unless the text states it. */
export interface PowerValue {
  name: string;
  kind: PowerKind;
  points?: number;
  mana?: [least: number, most: number];
  formula?: string;
  test?: Test;
  condition?: string;
  metres?: number;
  rounds?: number;
  /** Nothing in the text is a mechanic, but for its cost. */
  rolePlay?: true;
}

export type Each = "once" | "target" | "turn";

export interface Formula extends Span {
  text: string;
  use: "attack" | "damage" | "extra" | "heal";
  /** It is a number alone, such as the 2 of "perde 2 PVs". */
  flat: boolean;
  eachTurn: boolean;
  damageType?: string;
}

export interface Duration extends Span {
  unit: "turn" | "minute" | "hour" | "day" | "fight" | "nextTurn" | "kept" | "lifted";
  /** A number or dice. */
  amount?: string;
}

export interface Distance extends Span {
  metres: number;
  shape: "reach" | "circle" | "cone" | "line";
}

export interface Bonus extends Span {
  /** One of the game's values. */
  value: string;
  amount: number;
}

/** Points of characteristics that are lost again each day or hour, or that come back by the day. */
export interface Sap extends Span {
  amount: number;
  which: string[];
  course: "worsens" | "returns";
  unit: "day" | "hour";
}

/** What a text states, each with the words that state it. */
export interface Statements {
  mana?: Span & { least: number; most: number; each: Each };
  uses?: Span & { amount: number; per: "fight" | "day" };
  /** `byUser`: whoever has the power rolls it. */
  test?: Span & { value: Test; byUser: boolean };
  /** A test, tried again and again, that ends it. It may be the same as `test`. */
  escape?: Statements["test"];
  sap?: Sap;
  formula?: Formula;
  conditions: (Span & { id: string })[];
  distance?: Distance;
  duration?: Duration;
  bonuses: Bonus[];
}

export type FieldName =
  | "cost"
  | "school"
  | "range"
  | "area"
  | "duration"
  | "needs"
  | "classes"
  | "type"
  | "time"
  | "target"
  | "test"
  | "role";

/** A labelled value, such as "Escola: Negra". The span holds the label. */
export interface HeaderField extends Span {
  valueStart: number;
}

export interface PowerDetails {
  /** Without its markup, and with cut words joined. Positions count in this. */
  text: string;
  spans: Piece[];
  /** Where the words after the name and its brackets begin. */
  bodyStart: number;
  fields: Partial<Record<FieldName, HeaderField>>;
  statements: Statements;
  /** What its name or heading calls it, where `kind` does not tell: "disadvantage", "unique" or "skill". */
  label?: string;
  /** The chapter's heading above it, folded; "" if there is none. */
  heading: string;
  stuntPoints?: number;
}

/** Patterns are for folded text. */
export interface PowerDialect {
  /** What is tested and named in formulas, by id. */
  traits: Readonly<Record<string, string>>;
  /** Whether a test has a number to beat, or a modifier. */
  tests: "target" | "modifier";
  /** The ids of its conditions. */
  conditions: readonly string[];
  damageTypes: Readonly<Record<string, string>>;
  /** What a bonus may be to, by the id of the value. */
  values: Readonly<Record<string, string>>;
  /** What a power with a requirement and no cost is. */
  learned: PowerKind;
  /** Words that only this game's powers have. Global. */
  marks: RegExp;
}
