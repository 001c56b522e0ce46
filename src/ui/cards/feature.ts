import type { Feature } from "#host/feature.ts";
import { defineCardElement } from "./element.ts";
import { CLOCK, EVERYTHING, noteChange } from "./redraw.ts";
import { autoApply } from "#host/cards/settings.ts";
import { quietChat } from "./settings.ts";

interface Part {
  documentName: string;
  uuid: string | null;
  parent: Part | null;
}

/** Notes a change in an actor or a loose item, or in an item or effect that it has. */
function noteActor(part: Part | null): void {
  if (part && (part.documentName === "Actor" || !part.parent)) noteChange(part.uuid ?? "");
  else if (part) noteActor(part.parent);
}

const noteToken = ({ uuid, actorId }: TokenDocument): void => noteChange(`${uuid}.Actor.${actorId}`);

const noteClock = (): void => noteChange(CLOCK);

export default {
  settings: [autoApply, quietChat],
  init() {
    defineCardElement();
    for (const verb of ["create", "update", "delete"] as const) {
      for (const name of ["Actor", "Item", "ActiveEffect"] as const) Hooks.on(`${verb}${name}`, noteActor);
    }
    Hooks.on("updateActor", (_actor, changed) => {
      if (Object.keys(changed).some((key) => key.endsWith("ownership"))) noteChange(EVERYTHING);
    });
    Hooks.on("updateToken", (token, changed) => {
      if ("delta" in changed) noteToken(token);
    });
    Hooks.on("deleteToken", noteToken);
    Hooks.on("updateChatMessage", ({ id }) => noteChange(id ?? ""));
    Hooks.on("updateWorldTime", noteClock);
    Hooks.on("updateCombat", noteClock);
    Hooks.on("deleteCombat", noteClock);
  },
} satisfies Feature;
