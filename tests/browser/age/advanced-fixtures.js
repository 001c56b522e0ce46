import { expect } from "../driver/index.js";
import { hero, item } from "./fixtures.js";
import { pressInPanel } from "../panel-support.js";

/** Força 2 and the focus Escalar; 20 Saúde. */
export const IARA = hero(
  "Iara",
  { strength: 2, dexterity: 3, constitution: 2, communication: 2 },
  { items: [item("focus", "Escalar", { attribute: "strength" })] },
);
/** Força 3, RD 2; 25 Saúde. */
export const BENTO = hero(
  "Bento",
  { strength: 3, constitution: 3 },
  { items: [item("armor", "Couro", { reduction: 2 })] },
);
/** Força 1; 15 Saúde. */
export const CECI = hero("Ceci", { strength: 1, constitution: 1 });

/** Starts a test through the macro API with no dialog, and gives the message's id. */
export const startByMacro = (seat, uuids, options) =>
  seat.run(
    async ([ids, given]) => {
      const participants = ids.map((id) => fromUuidSync(id));
      return (await game.facanha.age.advancedTest({ configure: false, participants, ...given }))?.id ?? null;
    },
    [uuids, options],
  );

export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** Shift + clicks a participant's button, and waits for the attempt's row. */
export async function rollFor(seat, id, name, faces) {
  const rows = seat.card(id).locator(".fc-attempt");
  const before = await rows.count();
  await seat.dice(faces);
  await seat
    .card(id)
    .getByRole("button", { name: new RegExp(`^(Rolar por|Roll for) ${name}`) })
    .click({ modifiers: ["Shift"] });
  await expect(rows).toHaveCount(before + 1);
}

export const htmlOf = (seat, id) => seat.card(id).locator(".message-content").innerHTML();

export const effectsOf = (seat, uuid) => seat.run((id) => fromUuidSync(id).effects.map(({ name }) => name), uuid);

/** Presses a button of the narrator's panel. */
export async function fromPanel(gm, name) {
  await (await gm.showTab("actors")).getByRole("button", { name: "Painel do Narrador" }).click();
  await gm.showTab("chat");
  await pressInPanel(gm.window("Painel do Narrador"), name);
}
