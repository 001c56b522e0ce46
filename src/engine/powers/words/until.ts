import { lastingFor, untilNextTurn, untilNextTurnsAttack } from "#engine/lasting.ts";
import { optionsIn, type Ending } from "../vocabulary.ts";

const SECONDS = { minute: 60, hour: 3600, day: 86_400 };

const TIME = {
  amount: { kind: "amount", initial: "1", dice: true },
  unit: { kind: "choice", initial: "hour", options: optionsIn(["minute", "hour", "day"], "Rule.Unit") },
} as const;

const forTime: Ending["flags"] = ({ unit }, snapshot, { id }, count) =>
  lastingFor(snapshot, id, count * SECONDS[unit as keyof typeof SECONDS], "second");

const untilAttacked: Ending["flags"] = () => ({ until: "damage", untilAttacked: true });

export default [
  {
    part: "until",
    type: "turns",
    text: "Rule.until.turns",
    parameters: { amount: { kind: "amount", initial: "3", dice: true } },
    flags: (_word, snapshot, { id }, count) => lastingFor(snapshot, id, count, "turn"),
  },
  { part: "until", type: "time", text: "Rule.until.time", parameters: TIME, flags: forTime },
  {
    part: "until",
    type: "timeOrDamage",
    text: "Rule.until.timeOrDamage",
    parameters: TIME,
    flags: (...given) => ({ ...forTime(...given), until: "damage" }),
  },
  {
    part: "until",
    type: "turnsOrDamage",
    text: "Rule.until.turnsOrDamage",
    parameters: { amount: { kind: "amount", initial: "2", dice: true } },
    flags: (_word, snapshot, { id }, count) => ({ ...lastingFor(snapshot, id, count, "turn"), until: "damage" }),
  },
  {
    part: "until",
    type: "nextTurn",
    text: "Rule.until.nextTurn",
    flags: (_word, snapshot, bearer) => untilNextTurn(snapshot, bearer),
  },
  { part: "until", type: "fight", text: "Rule.until.fight", flags: () => ({ until: "fight" }) },
  { part: "until", type: "damage", text: "Rule.until.damage", flags: () => ({ until: "damage" }) },
  { part: "until", type: "rest", text: "Rule.until.rest", flags: () => ({ until: "rest" }) },
  { part: "until", type: "kept", text: "Rule.until.kept", kept: true, flags: () => ({}) },
  {
    part: "until",
    type: "keptFor",
    text: "Rule.until.keptFor",
    kept: true,
    parameters: { amount: { kind: "amount", initial: "3" } },
    flags: (_word, snapshot, { id }, count) => lastingFor(snapshot, id, count, "turn"),
  },
  {
    part: "until",
    type: "attack",
    text: "Rule.until.attack",
    flags: (_word, snapshot, bearer) => untilNextTurnsAttack(snapshot, bearer),
  },
  {
    part: "until",
    type: "nextAttack",
    text: "Rule.until.nextAttack",
    flags: () => ({ untilAttack: true, until: "rest" }),
  },
  {
    part: "until",
    type: "keptOrDamage",
    text: "Rule.until.keptOrDamage",
    kept: true,
    flags: () => ({ until: "damage" }),
  },
  { part: "until", type: "attacked", text: "Rule.until.attacked", flags: untilAttacked },
  { part: "until", type: "keptOrAttacked", text: "Rule.until.keptOrAttacked", kept: true, flags: untilAttacked },
  {
    part: "until",
    type: "keptOrHurt",
    text: "Rule.until.keptOrHurt",
    kept: true,
    parameters: { damage: { kind: "number", initial: 5, min: 1, max: 9999 } },
    keeperFlags: ({ damage }) => ({ breaksAt: Number(damage) }),
    flags: () => ({}),
  },
  {
    part: "until",
    type: "keptOrRevealed",
    text: "Rule.until.keptOrRevealed",
    kept: true,
    flags: () => ({ until: "damage", untilAttack: true, untilSpell: true }),
  },
  { part: "until", type: "lifted", text: "Rule.until.lifted", flags: () => ({}) },
] satisfies Ending[];
