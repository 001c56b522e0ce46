import type { Way } from "#engine/journey/journey.ts";
import type { Feature } from "#host/feature.ts";
import { journeyKind } from "#features/journey/feature.ts";
import { JourneyModel } from "#features/journey/model.ts";

class AlphaJourneyModel extends JourneyModel {
  static override ways: readonly Way[] = ["foot", "swim", "climb", "fly", "vehicle"];
}

export default {
  journeys: async () => (await import("./rules/travel.ts")).ALPHA_JOURNEYS,
  prepared: [journeyKind(AlphaJourneyModel)],
} satisfies Feature;
