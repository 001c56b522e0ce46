import { defineSetting } from "#host/settings.ts";
import { noteChange, EVERYTHING } from "#ui/cards/redraw.ts";

export const autoApply = defineSetting("autoApply", { default: false });

export const quietChat = defineSetting("quietChat", {
  scope: "client",
  default: true,
  onChange: () => noteChange(EVERYTHING),
});
