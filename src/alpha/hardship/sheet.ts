import { block, type Section } from "../../core/sheets/section.ts";
import { formatDuration, t } from "../../core/text.ts";
import { askFall } from "../fall/start.ts";
import { MARKS, askTime, describeHardship, hasMark, markName, toggleMark } from "./marks.ts";
import { postRest, restLengths } from "../rest/start.ts";
import { alphaData } from "../data/actor.ts";
import { HOUR } from "../rules/settings.ts";
import { button } from "../character/buttons.ts";

/** D7, V3. */
export const resting: Section = {
  tab: "status",
  order: 30,
  render(view) {
    if (!view.editable) return "";
    const rests = restLengths().map((hours) =>
      button("rest", "bed", t("Alpha.Rest.For", { time: formatDuration(hours * HOUR) }), { value: String(hours) }),
    );
    const buttons = [...rests, button("fall", "person-falling", t("Alpha.Fall.Action"))];
    return block(view, { title: t("Alpha.Rest.Heading"), buttons });
  },
  actions: {
    rest: ({ actor, data }) => postRest(actor, { hours: Number(data.value) }),
    fall: ({ actor }) => askFall([actor]),
  },
};

/** V4–V6: everyone sees the counters, and the narrator sets the marks. */
export const hardship: Section = {
  tab: "status",
  order: 40,
  render(view) {
    const data = alphaData(view.actor);
    const notes = describeHardship(view.actor).map((text) => ({ text, warning: true }));
    if (!game.user.isGM && !notes.length) return "";
    const switches = MARKS.map((value) => {
      const pressed = hasMark(data, value);
      return button("mark", pressed ? "toggle-on" : "toggle-off", markName(value), {
        value,
        pressed,
        primary: pressed,
      });
    });
    const buttons = game.user.isGM ? [...switches, button("passTime", "hourglass-half", t("Panel.PassTime"))] : [];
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
