import type { Feature } from "../feature.ts";
import { attempt } from "../notices.ts";
import { postWelcome, welcomeCard } from "../welcome/card.ts";

export default { cards: [welcomeCard], api: { welcome: () => attempt(postWelcome) } } satisfies Feature;
