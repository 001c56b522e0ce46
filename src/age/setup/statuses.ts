import type { Setup } from "../../core/feature.ts";
import { gameIcon, type Data } from "../../core/system.ts";
import type { Condition } from "../rules/conditions.ts";

const ICONS: Record<Condition, string> = {
  prone: gameIcon("falling"),
  disarmed: gameIcon("drop-weapon"),
  surprised: gameIcon("surprised"),
  blind: gameIcon("blindfold"),
  invisible: gameIcon("invisible"),
  unconscious: gameIcon("knocked-out-stars"),
  dying: gameIcon("bleeding-heart"),
  stable: gameIcon("bandage-roll"),
  defeated: gameIcon("kneeling"),
  dead: gameIcon("tombstone"),
  custom: gameIcon("despair"),
};

const ask = async (): Promise<Data | null> => (await import("../actions/custom-condition.ts")).askCondition();

/** H12: conditions are token statuses. */
export default {
  statuses: Object.entries(ICONS).map(([id, img]) => ({
    id,
    img,
    label: `Status.${id}`,
    ...(id === "custom" && { ask }),
  })),
} satisfies Setup;
