import type { Feature } from "#host/feature.ts";
import { journeyKind } from "#features/journey/feature.ts";

export default {
  journeys: async () => (await import("./rules/travel.ts")).AGE_JOURNEYS,
  prepared: [journeyKind()],
} satisfies Feature;
