import type { Setup } from "../feature.ts";
import { offerSetting } from "../offered.ts";
import { defineSetting } from "../settings.ts";

const welcomed = defineSetting("welcomed", { default: false, hidden: true });

export default {
  settings: [welcomed],
  macros: ["welcome"],
  init: () => offerSetting().register(),
  async ready() {
    if (!game.user.isActiveGM || welcomed.get()) return;
    await (await import("../welcome/card.ts")).postWelcome();
    await welcomed.set(true);
  },
} satisfies Setup;
