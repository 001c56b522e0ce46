import { trackWork } from "#host/work.ts";
import type { JourneyGame, Route, Way } from "#engine/journey/journey.ts";
import { gameIcon } from "#engine/system.ts";
import { choice, decimal, flag, whole } from "#host/data/fields.ts";
import { Refusal } from "#host/notices.ts";
import { rulesets } from "#host/ruleset.ts";
import { formatNumber, t } from "#host/text.ts";
import { PreparedModel } from "#features/prepared/kind.ts";

declare module "#host/feature.ts" {
  interface Feature {
    /** They load with the first journey. */
    journeys?: () => Promise<JourneyGame>;
  }
}

export function journeyRules(id: string | undefined): Promise<JourneyGame> {
  const load = rulesets.find((one) => one.id === id)?.features.find(({ journeys }) => journeys)?.journeys;
  if (!load) throw new Refusal("Notice.BadRequest");
  return trackWork(load());
}

export const routeTags = ({ distance, way }: Route): string[] => [
  `${formatNumber(distance)} km`,
  t(`Journey.Way.${way}`),
];

/** A way from one place to another. The party is no part of it. */
export class JourneyModel extends PreparedModel implements Route {
  declare distance: number;
  declare way: Way;
  declare speed: number;
  declare hours: number;
  declare rough: boolean;
  declare fed: boolean;

  static override icon = gameIcon("trail");
  /** Those for which its game has a speed. */
  static ways: readonly Way[] = ["foot", "vehicle"];

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      distance: decimal(0.1, 999_999, 30),
      way: choice(this.ways, "Journey.Way", "foot"),
      speed: decimal(0.1, 99_999, 10),
      hours: whole(1, 24, 8),
      rough: flag(),
      fed: flag(true),
    };
  }

  get route(): Route {
    const { distance, way, speed, hours, rough, fed } = this;
    return { distance, way, speed, hours, rough, fed };
  }

  override get tags(): string[] {
    return routeTags(this);
  }
}

export function journeyData({ system, type }: Item): JourneyModel {
  const data: unknown = system;
  if (!(data instanceof JourneyModel)) throw new Error(`${type} is no journey`);
  return data;
}
