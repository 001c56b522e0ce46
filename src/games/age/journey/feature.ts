import type { Feature } from "#host/feature.ts";
import { journeyKind } from "#features/journey/feature.ts";
import { AGE_JOURNEYS } from "./rules/travel.ts";

export default { journeys: AGE_JOURNEYS, prepared: [journeyKind()] } satisfies Feature;
