/** Checks an advanced test's options, from the dialog or from a macro, and makes its plan. */
import { readNumber } from "#ui/forms/values.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { readName } from "#ui/rolls/arguments.ts";
import { subjectOf } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { ageData } from "#age/data/actor.ts";
import { LIMITS, LIMIT_MAX, difficultyLevel, groupSetup, socialTest, type AdvancedLimit } from "./rules/setup.ts";
import type { Attribute } from "#age/rules/attributes.ts";
import { DIFFICULTIES } from "#age/rules/test.ts";
import { readAttribute, readTarget } from "#age/test/arguments.ts";
import { membersOf, focusAmong, type Plan } from "./plan.ts";

export const LEVEL_MAX = 100;
const SECONDS_MAX = LIMIT_MAX * 86_400;

/** The numbers that make up a limit. */
export type Amount = "attempts" | "time" | "perAttempt" | "damage";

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
