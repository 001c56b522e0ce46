import { block, type Section } from "#ui/sheets/section.ts";
import { startAdvanced } from "./start.ts";
import { askOpposed } from "#age/opposed/start.ts";
import { once, textButton } from "#age/character/shared.ts";

/** The tests that take more than one roll. */
export const longerTests: Section = {
  tab: "main",
  order: 40,
  render(view) {
    const buttons = [
      textButton("opposed", "Age.Opposed.Title", "people-arrows"),
      textButton("advanced", "Age.Advanced.Title", "bars-progress"),
    ];
    return view.editable && !view.editing ? block(view, { buttons }) : "";
  },
  actions: {
    opposed: once(({ actor }) => askOpposed(actor)),
    advanced: once(({ actor }) => startAdvanced({ participants: [actor] })),
  },
};
