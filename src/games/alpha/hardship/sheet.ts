import { block, type Section } from "#ui/sheets/section.ts";
import { t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { button } from "#alpha/character/buttons.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { describeHardship } from "./describe.ts";
import { MARKS, hasMark, markName } from "./marks.ts";
import { lazy } from "#host/lazy.ts";

const askTime = lazy(() => import("./set-marks.ts"), "askTime");
const toggleMark = lazy(() => import("./set-marks.ts"), "toggleMark");

/** V4–V6: everyone sees the counters, and the narrator sets the marks. */
export const hardship: Section = {
  tab: "status",
  order: 40,
  render(view) {
    const data = alphaData(view.actor);
    const notes = describeHardship(view.actor).map((text) => ({ text, warning: true }));
    if (!isNarrator() && !notes.length) return "";
    if (!notes.length) notes.push({ text: t("Alpha.Mark.How"), warning: false });
    const switches = MARKS.map((value) => {
      const pressed = hasMark(data, value);
      return button("mark", pressed ? "toggle-on" : "toggle-off", markName(value), {
        value,
        pressed,
        primary: pressed,
      });
    });
    const buttons = isNarrator() ? [...switches, button("passTime", "hourglass-half", t("Panel.PassTime"))] : [];
    return block(view, { title: t("Alpha.Mark.Title"), notes, buttons });
  },
  actions: {
    mark({ actor, data }) {
      const mark = MARKS.find((one) => one === data.value);
      return mark && game.user.isGM && toggleMark(actor, mark);
    },
    passTime: () => game.user.isGM && askTime(),
  },
};
