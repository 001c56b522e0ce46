/** What may be chosen for an action, as data. One list gives the dialog's fields, and the checks on a macro's options. */
import { MODES, currentMode, type Mode } from "#host/foundry/visibility.ts";
import { t } from "#host/text.ts";
import { optionsOf, type Field, type Option } from "#ui/forms/field.ts";
import { readNumber, type Values } from "#ui/forms/values.ts";
import { readChoice, readMode } from "#ui/rolls/arguments.ts";

/** One choice's part of a dialog. */
export interface Control {
  fields: Field[];
  /** What the fields hold, which is then checked like a macro's option. */
  read(values: Values): unknown;
  /** Lets one field set others. */
  onInput?(name: string, values: Values): void;
}

export interface Choice<T, Chosen = unknown> {
  /** Gives the value of what a macro, a hook or the dialog passed, which may be anything, or refuses it. Undefined is the default. */
  check(given: unknown): T;
  /** Absent, or gives nothing, where the dialog does not offer it. */
  control?(name: string, value: T, chosen: Chosen): Control | undefined;
}

/** In the order of the dialog. */
export type ChoiceList<Chosen> = { [Name in keyof Chosen]-?: Choice<Chosen[Name], Chosen> };

/** How a choice looks in the dialog. With `offered` false, only a macro or a hook can change it. */
export type Look = Partial<Field> & { offered?: boolean };

function control<T extends Field["value"]>(
  field: Pick<Field, "kind"> & Partial<Field>,
  label: TextKey,
  { offered = true, ...look }: Look,
  read: (values: Values, name: string) => unknown,
): Choice<T>["control"] {
  if (!offered) return undefined;
  return (name, value) => ({
    fields: [{ name, label: t(label), value, ...field, ...look }],
    read: (values) => read(values, name),
  });
}

type Range = readonly [min: number, max: number];

/** A whole number, unless its look has `step: "any"`. With `initial` null it may be left blank. */
export function numberChoice<Initial extends number | null>(
  label: TextKey,
  initial: Initial,
  [min, max]: Range,
  look: Look = {},
): Choice<number | Initial> {
  const field = { kind: "number", min, max, optional: initial === null } as const;
  return {
    check: (given) => ((given ?? null) === null ? initial : readNumber(given, t(label), min, max, look.step !== "any")),
    control: control(field, label, look, (values, name) => values.optional(name)),
  };
}

/** One of some options: a list, unless its look has `kind: "chips"`. */
export function optionChoice<T extends string>(
  label: TextKey,
  initial: T | undefined,
  options: Option[],
  look: Look = {},
): Choice<T> {
  // The cast: the caller makes the options from the values of T.
  const names = options.map(({ value }) => value as T);
  const field = { kind: "select", options, wide: look.kind === "chips" } as const;
  return {
    check: (given) => readChoice(label, given ?? initial, names),
    control: control(field, label, look, (values, name) => values.list(name)[0]),
  };
}

export const flagChoice = (label: TextKey, initial: boolean, look: Look = {}): Choice<boolean> => ({
  check: (given) => Boolean(given ?? initial),
  control: control({ kind: "check" }, label, look, (values, name) => values.flag(name)),
});

/** What nobody may change. */
export const fixedChoice = <T>(value: T): Choice<T> => ({ check: () => value });

/** The same list with some choices left out of the dialog. A macro or a hook may still change them. */
export const withheld = <Chosen>(list: ChoiceList<Chosen>, names: readonly (keyof Chosen)[]): ChoiceList<Chosen> => ({
  ...list,
  ...Object.fromEntries(names.map((name) => [name, { check: list[name].check }])),
});

/** The same choice, folded away under Mais. */
export const rare = <T, Chosen>({ check, control: own }: Choice<T, Chosen>): Choice<T, Chosen> => ({
  check,
  control(...args) {
    const one = own?.(...args);
    return one && { ...one, fields: one.fields.map((field) => ({ ...field, rare: true })) };
  },
});

export const modeChoice = (look: Look = { rare: true }): Choice<Mode> => ({
  ...optionChoice("Mode.label", currentMode(), optionsOf(MODES, "Mode"), look),
  check: readMode,
});

const entriesOf = <Chosen>(list: ChoiceList<Chosen>): [keyof Chosen & string, Choice<unknown, Chosen>][] =>
  // The cast: `Object.entries` forgets that each name goes with its own type.
  Object.entries(list) as [keyof Chosen & string, Choice<unknown, Chosen>][];

/** Checks some options against a list, and fills in the rest. */
export const checkChoices = <Chosen>(list: ChoiceList<Chosen>, given: Partial<Chosen>): Chosen =>
  // The cast: the list has a choice for each name.
  Object.fromEntries(entriesOf(list).map(([name, choice]) => [name, choice.check(given[name])])) as Chosen;

/** The dialog's part for a whole list. `read` gives only what it offers. */
export function controlsOf<Chosen>(
  list: ChoiceList<Chosen>,
  chosen: Chosen,
): Required<Omit<Control, "read">> & { read(values: Values): Partial<Chosen> } {
  const controls = entriesOf(list).flatMap(([name, choice]) => {
    const one = choice.control?.(name, chosen[name], chosen);
    return one ? [{ ...one, name }] : [];
  });
  return {
    fields: controls.flatMap(({ fields }) => fields),
    // The cast: `checkChoices` checks each value.
    read: (values) => Object.fromEntries(controls.map(({ name, read }) => [name, read(values)])) as Partial<Chosen>,
    onInput(name, values) {
      for (const { onInput } of controls) onInput?.(name, values);
    },
  };
}
