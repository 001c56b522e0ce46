import { character } from "./characters.js";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs in the page: copies the log's cards in turn until it holds so many. They are not drawn: reload afterwards. */
async function growLog(count) {
  const models = game.messages.contents.slice(0, 10).map((message) => ({ ...message.toObject(), _id: undefined }));
  ChatMessage.implementation.prototype.renderHTML = async () => document.createElement("li");
  ui.chat.element.remove();
  while (game.messages.size < count) {
    const length = Math.min(1000, count - game.messages.size);
    const batch = Array.from({ length }, (_, index) => structuredClone(models[index % models.length]));
    await ChatMessage.implementation.createDocuments(batch);
  }
}

/** Fills the chat log with copies of the cards that it has, and opens the world anew. */
export async function fillLog(gm, count) {
  await gm.run(growLog, count);
  await gm.reload();
  await gm.run(defineWaited);
}

/**
 * Runs in the page: defines `waited(action)`, the milliseconds by the clock until the action's writes are stored and
 * the card that it gives is in the log, drawn as it now stands and laid out. Painting is left out.
 */
export function defineWaited() {
  const task = () => new Promise((resolve) => scheduler.postTask(resolve));
  let drawing = 0;
  const { prototype } = ChatMessage.implementation;
  const { renderHTML } = prototype;
  prototype.renderHTML = function (...parameters) {
    drawing++;
    return renderHTML.apply(this, parameters).finally(() => drawing--);
  };
  globalThis.waited = async (action) => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 30)));
    const start = performance.now();
    const message = await action();
    if (!message) throw new Error("The action was refused.");
    const card = () => document.querySelector(`#chat [data-message-id="${message.id}"] .fc-card`);
    do await task();
    while (drawing || !card());
    card().getBoundingClientRect();
    return performance.now() - start;
  };
}

/** The median of 15 runs of a function that calls `waited`, after 5 to warm up. */
export async function timeWaited(gm, action, argument) {
  const times = [];
  for (let run = 0; run < 20; run++) times.push(await gm.run(action, argument));
  return median(times.slice(5));
}

/** A hero with 50 items and 20 copies of a foe, in a running combat. */
export async function startFight(gm, id) {
  const hero = await gm.createActor(character(id, 50));
  const system = { health: { override: 5000, value: 5000 }, dodge: { order: "never" } };
  const base = await gm.createActor({ ...character(id, 0, "npc"), name: "Goblin", system });
  const foes = [];
  while (foes.length < 20) foes.push(await gm.placeToken(base));
  const tokens = [await gm.placeToken(hero), ...foes].map(({ token }) => token);
  await gm.startCombat(tokens, { initiatives: tokens.map((_, index) => 30 - index) });
  await gm.run(defineWaited);
  return { hero, foes };
}
