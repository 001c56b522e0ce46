import { button, h, icon, type Child } from "../apps/dom.ts";
import { host, t, type Bag } from "../apps/host.ts";
import { Panel } from "./panel.ts";

const DAY = 86_400;
const STEPS: [label: string, seconds: number][] = [
  ["1 min", 60],
  ["10 min", 600],
  ["1 h", 3600],
  ["8 h", 8 * 3600],
  [t("1 dia", "1 day"), DAY],
];

export class Clock extends Panel {
  static override DEFAULT_OPTIONS: Bag = { id: "clock", follows: ["updateWorldTime"] };

  draw(): Child[] {
    const { time, user } = host.game;
    const day = Math.floor(time.worldTime / DAY) + 1;
    const hour = new Date(time.worldTime * 1000).toISOString().slice(11, 19);
    return [
      icon("fa-regular fa-clock"),
      h("output", {}, `${t("Dia", "Day")} ${day}, ${hour}`),
      ...(user.isGM ? STEPS.map(([label, seconds]) => button(`+${label}`, () => time.advance(seconds))) : []),
    ];
  }
}
