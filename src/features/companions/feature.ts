import { onNarrator } from "#host/executor/queue.ts";
import type { Feature } from "#host/feature.ts";
import { flagOf, valueAt } from "#host/foundry/documents.ts";
import { inform } from "#host/notices.ts";
import { ownerOf } from "#host/owner.ts";
import { t } from "#host/text.ts";
import { OWNER_PATH } from "./adopt.ts";
import { belongers, hasSummonWork } from "./present.ts";
import { creaturesSection, listedOn, ownerChoice, ownerSection } from "./sheet.ts";

async function catchUp(): Promise<void> {
  if (hasSummonWork()) await (await import("./summons.ts")).followSummons();
  if (belongers().length) await (await import("./control.ts")).followOwners();
}

const follow = (): void => onNarrator(catchUp);

function redrawOwner(creature: Actor | null): void {
  if (!creature || creature.pack) return;
  for (const owner of new Set([listedOn.get(creature.uuid), ownerOf(creature)])) owner?.render();
}

function watchSummoners(): void {
  Hooks.on("createActiveEffect", (effect, _options, userId) => {
    if (flagOf(effect, "summons") && userId === game.user.id && !game.users.activeGM)
      inform(t("Summon.Waiting", { power: effect.name }));
  });
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, (effect: ActiveEffect) => {
      if (flagOf(effect, "summons")) follow();
    });
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, follow);
}

function watchOwners(): void {
  Hooks.on("createActor", (actor) => {
    if (ownerOf(actor)) follow();
  });
  Hooks.on("updateActor", (_actor, changed) => {
    const paths = [OWNER_PATH, "ownership", "==ownership", "prototypeToken.disposition"];
    if (paths.some((path) => valueAt(changed, path) !== undefined)) follow();
  });
  Hooks.on("updateToken", (_token, changed) => {
    if ("disposition" in changed) follow();
  });
  for (const hook of ["createActor", "updateActor", "deleteActor"] as const) Hooks.on(hook, redrawOwner);
  Hooks.on("deleteToken", ({ actor }) => redrawOwner(actor));
}

export default {
  sections: [ownerSection, ownerChoice, creaturesSection],
  catchUp,
  ready() {
    watchSummoners();
    watchOwners();
  },
} satisfies Feature;
