import { attempt } from "#host/notices.ts";
import { postWelcome, welcomeCard } from "./card.ts";
import type { Feature } from "#host/feature.ts";
import { offerSetting } from "#host/offered.ts";
import { defineSetting } from "#host/settings.ts";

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
