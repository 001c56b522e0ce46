import { onNarrator } from "#host/executor/queue.ts";
import type { Feature } from "#host/feature.ts";
import { flagOf } from "#host/foundry/documents.ts";
import { combatOf, tokenOf } from "#host/foundry/scene.ts";
import { noteMove, noteTokensIn } from "./moves.ts";
import { hasZones } from "./present.ts";
import { catchUpOnUnseen, offerUnseen, unseenCard } from "./unseen.ts";

type Zones = typeof import("./zones.ts");

async function withZones(task: (zones: Zones) => Promise<void> | undefined): Promise<void> {
  if (hasZones()) await task(await import("./zones.ts"));
}

const draw = (): Promise<void> => withZones(({ drawZones }) => drawZones());

function moved(token: TokenDocument): void {
  // A deleted token's actor is asked for at once.
  const { actor } = token;
  const move = noteMove(token);
  onNarrator(async () => {
    await draw();
    if (move) await withZones(({ passThrough }) => passThrough(token, move));
    await withZones(({ afterMove }) => afterMove(token, actor));
  });
}

const BEARS_ON_ZONES = ["x", "y", "elevation", "level", "width", "height", "disposition", "hidden"];

export default {
  cards: [unseenCard],
  async catchUp() {
    await draw();
    await catchUpOnUnseen();
  },
  ready() {
    for (const scene of game.scenes) noteTokensIn(scene);
    Hooks.on("createScene", noteTokensIn);
    Hooks.on("createChatMessage", (message) => {
      if (flagOf(message, "area")) onNarrator(() => offerUnseen(message));
    });
    for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const)
      Hooks.on(hook, (effect: ActiveEffect) => {
        if (flagOf(effect, "zone")) onNarrator(draw);
      });
    for (const hook of ["deleteActor", "deleteScene", "createScene"] as const) Hooks.on(hook, () => onNarrator(draw));
    for (const hook of ["createToken", "deleteToken"] as const) Hooks.on(hook, moved);
    Hooks.on("updateToken", (token, changed) => {
      if (BEARS_ON_ZONES.some((name) => name in changed)) moved(token);
    });
  },
  /** Whoever stood inside all along, unticked or unseen, is met by the zone as their turn starts. */
  async onChange({ actor, tags }) {
    const fighter = tags.includes("turnStart") && combatOf(actor)?.combatants.find((one) => one.actor === actor);
    const token = fighter && (fighter.token ?? tokenOf(actor));
    if (token) await withZones(({ afterMove }) => afterMove(token, actor, { withAura: false }));
  },
} satisfies Feature;
