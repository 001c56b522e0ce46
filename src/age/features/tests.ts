import type { Feature } from "../../core/feature.ts";
import { rollTest } from "../actions/roll-test.ts";
import { testCard } from "../cards/test.ts";

export default { cards: [testCard], api: { rollTest } } satisfies Feature;
