import type { Feature } from "../../core/feature.ts";
import { requestedTests } from "../actions/request.ts";
import { rollTest } from "../actions/roll-test.ts";
import { testCard } from "../cards/test.ts";

export default { cards: [testCard], tests: requestedTests, api: { rollTest } } satisfies Feature;
