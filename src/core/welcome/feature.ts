import { attempt } from "../notices.ts";
import { postWelcome, welcomeCard } from "./card.ts";
import type { Feature } from "../feature.ts";
import { offerSetting } from "../offered.ts";
import { defineSetting } from "../settings.ts";

const welcomed = defineSetting("welcomed", { default: false, hidden: true });

export default {
  cards: [welcomeCard],
  api: { welcome: () => attempt(postWelcome) },
  settings: [welcomed],
  init: () => offerSetting().register(),
  async ready() {
    if (!game.user.isActiveGM || welcomed.get()) return;
    await postWelcome();
    await welcomed.set(true);
  },
} satisfies Feature;
