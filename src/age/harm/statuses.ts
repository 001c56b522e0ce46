import { askCondition } from "./custom-condition.ts";
import type { Feature } from "../../core/feature.ts";
import { gameIcon, type Data } from "../../core/system.ts";
import { DEFENDING } from "../turns/defend.ts";
import type { Condition } from "../rules/conditions.ts";

const ICONS: Record<Exclude<Condition, "custom">, string> = {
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
};

const ask = async (): Promise<Data | null> => askCondition();

const plain = Object.entries(ICONS).map(([id, img]) => ({ id, img, label: `Status.${id}` }));

/** H12, K6: conditions are token statuses. */
export default {
  statuses: [
    ...plain,
    { id: DEFENDING, label: "Age.Turn.Defending", img: gameIcon("shield-reflect") },
    { id: "custom", label: "Status.custom", img: gameIcon("despair"), ask },
  ],
} satisfies Feature;
