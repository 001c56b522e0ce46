import { defineSetting } from "#host/settings.ts";

export const groupInitiative = defineSetting("groupInitiative", { default: true });
