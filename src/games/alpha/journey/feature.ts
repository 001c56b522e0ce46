import type { Way } from "#engine/journey/journey.ts";
import type { Feature } from "#host/feature.ts";
import { journeyKind } from "#features/journey/feature.ts";
import { JourneyModel } from "#features/journey/model.ts";
import { ALPHA_JOURNEYS } from "./rules/travel.ts";

class AlphaJourneyModel extends JourneyModel {
  static override ways: readonly Way[] = ["foot", "swim", "climb", "fly", "vehicle"];
}

export default { journeys: ALPHA_JOURNEYS, prepared: [journeyKind(AlphaJourneyModel)] } satisfies Feature;
