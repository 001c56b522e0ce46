import type { Feature } from "#host/feature.ts";
import { itemCard } from "./card.ts";

export default { cards: [itemCard] } satisfies Feature;
