import { defineSetting } from "../settings.ts";

export const groupInitiative = defineSetting("groupInitiative", { default: true });
