import { defineSetting } from "#host/settings.ts";
import { EVERYTHING, noteChange } from "./redraw.ts";

export const quietChat = defineSetting("quietChat", {
  scope: "client",
  default: true,
  onChange: () => noteChange(EVERYTHING),
});
