/** After an update a browser may go on with the code that it has cached, whose other parts are gone from the server. */
import { version } from "../../system.json";
import type { Feature } from "./feature.ts";
import { isMissingCode, tellMissingCode } from "./notices.ts";
import { t } from "./text.ts";

export default {
  init() {
    // What no click or macro started, such as the drawing of a sheet, does not pass through `attempt`.
    window.addEventListener("unhandledrejection", ({ reason }) => isMissingCode(reason) && tellMissingCode());
  },
  ready() {
    if (version === game.system.version) return;
    ui.notifications.error(t("Stale.Version", { running: version, installed: game.system.version }), {
      permanent: true,
    });
  },
} satisfies Feature;
