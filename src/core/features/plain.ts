import type { Feature } from "../feature.ts";
import { changeCard } from "../plain/card.ts";
import { damage, heal } from "../plain/post.ts";

export default { cards: [changeCard], api: { damage, heal } } satisfies Feature;
