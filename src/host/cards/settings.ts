import { defineSetting } from "#host/settings.ts";

export const autoApply = defineSetting("autoApply", { default: false });
