import type { Feature } from "../../core/feature.ts";
import { rollTest } from "./post.ts";
import { testCard } from "./card.ts";
import { longerTests } from "../advanced/sheet.ts";

export default { cards: [testCard], sections: [longerTests], api: { rollTest } } satisfies Feature;
