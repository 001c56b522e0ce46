import { lastingFor, untilNextTurn } from "../../lasting.ts";
import { optionsIn, type Ending } from "../vocabulary.ts";

const SECONDS = { minute: 60, hour: 3600, day: 86_400 };

export default [
  {
    part: "until",
    type: "turns",
    text: "Rule.until.turns",
    parameters: { amount: { kind: "amount", initial: "3", dice: true } },
    flags: (_word, snapshot, { id }, count) => lastingFor(snapshot, id, count, "turn"),
  },
  {
    part: "until",
    type: "time",
    text: "Rule.until.time",
    parameters: {
      amount: { kind: "amount", initial: "1", dice: true },
      unit: { kind: "choice", initial: "hour", options: optionsIn(["minute", "hour", "day"], "Rule.Unit") },
    },
    flags: ({ unit }, snapshot, { id }, count) =>
      lastingFor(snapshot, id, count * SECONDS[unit as keyof typeof SECONDS], "second"),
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
  { part: "until", type: "lifted", text: "Rule.until.lifted", flags: () => ({}) },
] satisfies Ending[];
