import type { Feature } from "../feature.ts";
import { itemCard } from "./card.ts";

export default { cards: [itemCard] } satisfies Feature;
