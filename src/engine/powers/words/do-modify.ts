import { onTopic, type Verb } from "../vocabulary.ts";

const value = { kind: "value" } as const;

export default onTopic("numbers", [
  {
    part: "do",
    type: "add",
    modifies: "add",
    text: "Rule.do.add",
    parameters: { amount: { kind: "amount", initial: "+1", dice: "value" }, value },
  },
  {
    part: "do",
    type: "multiply",
    modifies: "multiply",
    text: "Rule.do.multiply",
    parameters: { amount: { kind: "amount", initial: "2" }, value },
  },
  {
    part: "do",
    type: "replace",
    modifies: "replace",
    text: "Rule.do.replace",
    parameters: { amount: { kind: "amount", initial: "0" }, value },
  },
] satisfies Verb[]);
