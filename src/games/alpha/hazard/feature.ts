import { lazy } from "#host/lazy.ts";
import type { Feature } from "#host/feature.ts";
import { hazardKind } from "#features/hazard/feature.ts";
import { AlphaHazardModel, hazards } from "./prepared.ts";

const fallTogether = lazy(() => import("./follow-ups.ts"), "fallTogether");
const springTrap = lazy(() => import("./follow-ups.ts"), "springTrap");
const surprise = lazy(() => import("./follow-ups.ts"), "surprise");

export default {
  followUps: [
    { after: "catchFriend", label: "Alpha.Hazard.After.catchFriend", icon: "person-falling", run: fallTogether },
    { after: "trap", label: "Alpha.Hazard.After.trap", icon: "burst", narrator: true, run: springTrap },
    { after: "senseEnemy", label: "Alpha.Hazard.After.senseEnemy", icon: "eye-slash", narrator: true, run: surprise },
  ],
  hazards,
  prepared: [hazardKind(AlphaHazardModel)],
  examples: async () => (await import("./examples.ts")).examples(),
} satisfies Feature;
