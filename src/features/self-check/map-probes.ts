/** Probes of the scene that the narrator is viewing. They store nothing on it. */
import { aimArea } from "#features/map/aim.ts";
import { isWalledOff } from "#host/foundry/sight.ts";
import { inform } from "#host/notices.ts";
import { t } from "#host/text.ts";
import { waitForUser } from "#host/work.ts";
import { Skipped, same, until, type Probe } from "./scratch.ts";

type Token = foundry.canvas.placeables.Token;

/** Foundry sees a token if it sees any of several points in it, so the whole of it must lie behind walls. */
function isWhollyHidden(eye: Token, { center, w, h }: Token): boolean {
  const steps = [-0.5, -0.25, 0, 0.25, 0.5];
  const points = steps.flatMap((x) => steps.map((y) => ({ x: center.x + x * w, y: center.y + y * h })));
  return points.every((point) => isWalledOff(eye.center, point, "sight"));
}

export const MAP_PROBES: Record<string, Probe> = {
  async sight(scratch) {
    const tokens = canvas?.ready && canvas.scene?.tokenVision ? (canvas.tokens?.placeables ?? []) : [];
    const [pair] = tokens
      .filter(({ document }) => document.sight.enabled)
      .flatMap((eye) => tokens.filter((other) => isWhollyHidden(eye, other)).map((other) => ({ eye, other })));
    if (!pair) throw new Skipped(t("SelfCheck.NoWalls"));
    const selected = [...(canvas?.tokens?.controlled ?? [])];
    scratch.later(() => {
      canvas?.tokens?.releaseAll();
      for (const token of selected) token.control({ releaseOthers: false });
    });
    canvas?.tokens?.releaseAll();
    await until("seen by the narrator", () => pair.other.isVisible);
    pair.eye.control({ releaseOthers: true });
    await until("hidden by a wall", () => pair.eye.isVisible && !pair.other.isVisible);
  },

  /** Only a real pointer can try this, so it waits for the narrator. */
  async area() {
    const scene = canvas?.ready ? canvas.scene : null;
    if (!scene) throw new Skipped(t("SelfCheck.NoScene"));
    const state = (): unknown[] => [
      scene.getEmbeddedCollection(game.release.generation < 14 ? "MeasuredTemplate" : "Region").size,
      canvas?.tokens?.controlled.length,
    ];
    const before = state();
    inform(t("SelfCheck.Aim"));
    const start = { scene: scene.id ?? "", x: 0, y: 0, elevation: 0, direction: 0 };
    const place = await waitForUser(aimArea({ metres: 3, from: "target" }, start));
    if (!place) throw new Skipped(t("SelfCheck.NotAimed"));
    const { x, y } = canvas?.mousePosition ?? start;
    same("at the pointer", Math.hypot(place.x - x, place.y - y) <= 2 * scene.grid.size, true);
    same("left behind", state(), before);
  },
};
