import type { Feature } from "../../core/feature.ts";
import { rollTest } from "../actions/roll-test.ts";
import { testCard } from "../cards/test.ts";
import { longerTests } from "../sheets/tests.ts";

export default { cards: [testCard], sections: [longerTests], api: { rollTest } } satisfies Feature;
