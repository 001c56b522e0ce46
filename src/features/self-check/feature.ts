import type { Feature } from "#host/feature.ts";
import { attempt } from "#host/notices.ts";
import { SYSTEM_ID } from "#engine/system.ts";

export const selfCheck = (): Promise<unknown> => attempt(async () => (await import("./run.ts")).selfCheck());

/** Foundry wants a window class for a settings button. This one only loads the check and starts it. */
class SelfCheck extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await selfCheck();
    return this;
  }
}

export default {
  init() {
    game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
      name: "FACANHA.SelfCheck.Title",
      label: "FACANHA.SelfCheck.Open",
      hint: "FACANHA.SelfCheck.Hint",
      icon: "fa-solid fa-stethoscope",
      type: SelfCheck,
      restricted: true,
    });
  },
  /** Tells a narrator's check whom the server named as its sender. */
  ready() {
    const channel = `system.${SYSTEM_ID}`;
    game.socket.on(channel, (payload: { probe?: string } | null, heard?: string) => {
      if (payload?.probe) game.socket.emit(channel, { echo: payload.probe, heard, from: game.user.id });
    });
  },
} satisfies Feature;
