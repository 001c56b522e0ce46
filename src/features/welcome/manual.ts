import { SYSTEM_ID } from "#engine/system.ts";
import type { Feature } from "#host/feature.ts";
import { addDirectoryButton } from "#host/foundry/directory.ts";
import { language } from "#host/language.ts";
import { attempt, Refusal } from "#host/notices.ts";

/** The journals of packs/rules/manual.yml. */
const MANUALS = { "pt-BR": "manualPt00000000", en: "manualEn00000000" };

const BUTTON = { name: "fc-open-manual", icon: "book", label: "Manual.Open", after: ".info" } as const;

export const openManual = (): Promise<unknown> =>
  attempt(async () => {
    const pack = game.packs.get(`${SYSTEM_ID}.rules`);
    const manual = pack?.visible && (await pack.getDocument(MANUALS[language.get()]));
    if (!manual) throw new Refusal("Manual.Missing");
    await (manual.sheet as foundry.applications.api.ApplicationV2).render({ force: true });
  });

export default {
  init() {
    Hooks.on("renderSettings", (_settings, element) => addDirectoryButton(element, BUTTON, openManual));
  },
} satisfies Feature;
