import { defineSetting } from "#host/settings.ts";

export const groupInitiative = defineSetting("groupInitiative", { default: true });

/** What the narrator has set up in the forecast's window, as JSON. */
export const forecastDrafts = defineSetting("forecastDrafts", { default: "{}", scope: "client", hidden: true });
