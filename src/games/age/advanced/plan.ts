/** What an advanced test is set up with (A2, A3, A9, A10), from the dialog or from a macro. */
import { readNumber } from "#ui/forms/values.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { readName } from "#ui/rolls/arguments.ts";
import { subjectOf, type Subject } from "#host/subject.ts";
import { fold, t } from "#host/text.ts";
import { ageData } from "#age/data/actor.ts";
import { focusesOf, type FocusModel } from "#age/data/focus.ts";
import { difficultyLevel, groupSetup, socialTest, type AdvancedLimit } from "./rules/setup.ts";
import type { Attribute } from "#age/rules/attributes.ts";
import { DIFFICULTIES } from "#age/rules/test.ts";
import { readAttribute, readTarget } from "#age/test/arguments.ts";
import type { TestChoices } from "#age/test/rules/roll-test.ts";

export const LIMITS = ["attempts", "time", "damage", "none"] as const;
export const LEVEL_MAX = 100;
/** The most attempts, damage, or units of time. */
export const LIMIT_MAX = 9999;
const SECONDS_MAX = LIMIT_MAX * 86_400;

/** The numbers that make up a limit. */
export type Amount = "attempts" | "time" | "perAttempt" | "damage";

/** Members may each have their own item for one focus, so it goes by its reference or else by its name. */
interface Focus {
  name: string;
  reference: string;
}

export interface Plan {
  title: string;
  attribute: Attribute;
  focus: Focus | null;
  target: number;
  level: number;
  /** Time is in seconds. */
  limit: AdvancedLimit;
  dangerous: boolean;
  penetrating: boolean;
  /** Players see neither the NA nor the goal. */
  hidden: boolean;
  /** Each attempt under a time limit moves the world clock. */
  clock: boolean;
  participants: Subject[];
  /** The target of a social interaction. */
  social: Subject | null;
}

export interface AdvancedOptions extends Partial<Omit<Plan, "focus" | "limit" | "participants" | "social">> {
  participants?: Actor[];
  social?: Actor | null;
  /** A focus's name. */
  focus?: string;
  limit?: AdvancedLimit["type"];
  /** The best key attribute unless given. */
  attempts?: number | null;
  time?: number;
  perAttempt?: number;
  damage?: number;
  configure?: boolean;
}

/** The participants that still exist. */
export const membersOf = (plan: Pick<Plan, "participants">): Actor[] =>
  plan.participants.flatMap(({ uuid }) => actorAt(uuid) ?? []);

/** A9: the first of these actors' focuses that is the wanted one. */
export const focusAmong = (actors: Actor[], wanted: Focus | null): FocusModel | undefined =>
  actors
    .flatMap(focusesOf)
    .find(
      ({ reference, parent }) => wanted && (reference === wanted.reference || fold(parent.name) === fold(wanted.name)),
    );

/** A9, T6: how any member rolls. Help does not apply, and a member's focus serves all. */
export function attemptChoices(plan: Plan): TestChoices {
  const { attribute, target, hidden } = plan;
  return { attribute, target, hidden, sharedFocus: focusAmong(membersOf(plan), plan.focus)?.parent.name };
}

/** The NA and level, where they are not given: a social target's (A10), or Médio and the NA's own level (A2). */
export function numbersOf({ social, target, level }: AdvancedOptions): { target: number; level: number } {
  const values = social && ageData(social).attributes;
  const usual = values && socialTest({ communication: values.communication.value, willpower: values.willpower.value });
  const number = readTarget(target ?? usual?.target ?? DIFFICULTIES.average);
  return {
    target: number,
    level: readNumber(level ?? usual?.level ?? difficultyLevel(number), t("Age.Advanced.Level"), 1, LEVEL_MAX),
  };
}

function limitOf(options: AdvancedOptions, attributes: number[]): AdvancedLimit {
  const type = readName(options.limit ?? "attempts", LIMITS, "Age.Advanced.UnknownLimit");
  const read = (value: unknown, name: Amount, max = LIMIT_MAX): number =>
    readNumber(value, t(`Age.Advanced.Amount.${name}`), 1, max);
  if (type === "none") return { type };
  if (type === "damage") return { type, damage: read(options.damage, type) };
  if (type === "attempts") {
    const pool = groupSetup(attributes.map((attribute) => ({ attribute }))).attempts;
    return { type, attempts: read(options.attempts ?? pool, type) };
  }
  const time = read(options.time, type, SECONDS_MAX);
  const perAttempt = read(options.perAttempt, "perAttempt", SECONDS_MAX);
  if (perAttempt > time) throw new Refusal("Age.Advanced.NoTime");
  return { type, time, perAttempt };
}

export const attributeOf = ({
  social,
  attribute = social ? "communication" : "strength",
}: AdvancedOptions): Attribute => readAttribute(attribute);

/** Checks the options, which may be anything, and fills in what the rules supply. */
export function planFrom(options: AdvancedOptions): Plan {
  const { participants = [], social, hidden = Boolean(social) } = options;
  if (!participants.length) throw new Refusal("Age.Advanced.Nobody");
  if (social && participants.includes(social)) throw new Refusal("Age.Advanced.OwnTarget");
  const attribute = attributeOf(options);
  const limit = limitOf(
    options,
    participants.map((actor) => ageData(actor).attributes[attribute].value),
  );
  const name = String(options.focus ?? "");
  const found = focusAmong(participants, { name, reference: name });
  return {
    title: String(options.title ?? ""),
    attribute,
    focus: name ? { name: found?.parent.name ?? name, reference: found?.reference ?? "" } : null,
    ...numbersOf(options),
    limit,
    // Only harm can use up a limit of damage.
    dangerous: Boolean(options.dangerous) || limit.type === "damage",
    penetrating: Boolean(options.penetrating),
    hidden: game.user.isGM && Boolean(hidden),
    clock: game.user.isGM && Boolean(options.clock),
    participants: participants.map((actor) => subjectOf(actor)),
    social: social ? subjectOf(social) : null,
  };
}

/** The options that give a plan back, for changing it. */
export const optionsFrom = ({ limit, ...plan }: Plan): AdvancedOptions => ({
  ...plan,
  // A stored limit keeps nulls where one of another type had its numbers.
  ...Object.fromEntries(Object.entries(limit).filter(([, value]) => value !== null)),
  limit: limit.type,
  focus: plan.focus?.name,
  participants: membersOf(plan),
  social: actorAt(plan.social?.uuid),
});
