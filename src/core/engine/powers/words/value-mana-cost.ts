import type { Value } from "../vocabulary.ts";

export default { part: "value", type: "manaCost", text: "Rule.value.manaCost", moments: ["paying"] } satisfies Value;
