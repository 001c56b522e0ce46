/** Functions that run in the page, on Foundry's public API alone. Each takes one JSON argument. */

export async function createActor({ data, owner }) {
  const owners = [owner ?? []].flat().map((name) => [game.users.getName(name).id, 3]);
  const ownership = { ...data.ownership, ...Object.fromEntries(owners) };
  const actor = await CONFIG.Actor.documentClass.create({ ...data, ...(owner && { ownership }) });
  if (!actor) throw new Error(`The actor ${data.name} was not created.`);
  return actor.uuid;
}

export async function placeToken({ uuid, x = 0, y = 0, ...data }) {
  const { scene } = canvas;
  const pixels = (metres) => Math.round((metres / scene.grid.distance) * scene.grid.size);
  const draft = await (await fromUuid(uuid)).getTokenDocument({ ...data, x: pixels(x), y: pixels(y) });
  const [token] = await scene.createEmbeddedDocuments("Token", [draft.toObject()]);
  return { token: token.uuid, actor: token.actor.uuid };
}

export async function openSheet(uuid) {
  const found = await fromUuid(uuid);
  const { sheet } = found.documentName === "Token" ? found.actor : found;
  await sheet.render({ force: true });
  return sheet.id;
}

export function target(uuids) {
  for (const token of [...game.user.targets]) token.setTarget(false, { releaseOthers: false });
  for (const uuid of uuids) fromUuidSync(uuid).object.setTarget(true, { releaseOthers: false });
}

export function select(uuids) {
  for (const token of [...canvas.tokens.controlled]) token.release();
  for (const uuid of uuids) fromUuidSync(uuid).object.control({ releaseOthers: false });
}

export function queueDice(faces) {
  globalThis.driver.faces.push(...faces);
}

export async function read({ uuid, path, source }) {
  const found = await fromUuid(uuid);
  if (!found) throw new Error(`There is no document ${uuid}.`);
  const root = source ? found.toObject() : found;
  const value = path ? foundry.utils.getProperty(root, path) : root;
  // A data model's own JSON is its source, which would hide what was derived.
  const plain = function (key, replaced) {
    const original = this[key];
    if (original instanceof Set) return [...original];
    return original instanceof foundry.abstract.TypeDataModel ? { ...original, parent: undefined } : replaced;
  };
  return value === undefined ? undefined : JSON.parse(JSON.stringify(value, plain));
}

export async function setting({ key, value }) {
  const [namespace, ...rest] = key.includes(".") ? key.split(".") : [game.system.id, key];
  if (value !== undefined) await game.settings.set(namespace, rest.join("."), value);
  return game.settings.get(namespace, rest.join("."));
}

export async function setMode(mode) {
  if (game.release.generation >= 14) await game.settings.set("core", "messageMode", mode);
  else await game.settings.set("core", "rollMode", `${mode}roll`);
}

export async function startCombat({ uuids, initiatives, begin }) {
  const combat = await CONFIG.Combat.documentClass.create({ scene: canvas.scene.id, active: true });
  const combatants = uuids.map((uuid, index) => {
    const { id, parent, actorId, hidden } = fromUuidSync(uuid);
    return { tokenId: id, sceneId: parent.id, actorId, hidden, initiative: initiatives?.[index] ?? null };
  });
  await combat.createEmbeddedDocuments("Combatant", combatants);
  if (begin) await combat.startCombat();
  return combat.uuid;
}

/**
 * As the module does, it animates a new message's rolls and those appended to one, and never answers a wait for a
 * message that is not animating. While `driver.holdDice` is set, dice land only when `driver.landDice()` is called.
 */
export function watchDice3d() {
  const { driver } = globalThis;
  const shown = (driver.dice3d = { rolls: [], posted: [], colorsets: [] });
  const [inTheAir, animating, counts] = [[], new Map(), new Map()];
  driver.landDice = () => {
    driver.stall = Promise.withResolvers();
    for (const land of inTheAir.splice(0)) land(true);
  };
  const fly = () =>
    new Promise((land) => {
      if (!driver.holdDice) return void setTimeout(() => land(true));
      inTheAir.push(land);
      driver.stall.resolve();
    });
  const describe = ({ formula, dice }) => ({
    formula,
    dice: dice.map(({ results, options }) => ({ faces: results.map(({ result }) => result), options })),
  });
  const animateNew = ({ id, rolls, speaker, flags, isContentVisible }, known) => {
    counts.set(id, rolls.length);
    const fresh = rolls.slice(known).filter(({ dice }) => dice.length);
    if (!fresh.length || !isContentVisible) return;
    const initiative = Boolean(flags.core?.initiativeRoll);
    shown.posted.push(...fresh.map((roll) => ({ ...describe(roll), messageId: id, speaker, initiative })));
    animating.set(
      id,
      fly().finally(() => animating.delete(id)),
    );
  };
  for (const { id, rolls } of game.messages) counts.set(id, rolls.length);
  Hooks.on("createChatMessage", (message) => animateNew(message, 0));
  Hooks.on("updateChatMessage", (message) => animateNew(message, counts.get(message.id)));
  game.dice3d = {
    addColorset: (colorset) => void shown.colorsets.push(colorset),
    waitFor3DAnimationByMessageID: (id) => animating.get(id) ?? new Promise(() => {}),
    showForRoll(roll, user, synchronize, whisper, blind, messageId, speaker) {
      const recipients = whisper?.map((recipient) => recipient.id ?? recipient);
      shown.rolls.push({
        ...describe(roll),
        user: user?.name,
        synchronize,
        whisper: recipients,
        blind,
        messageId,
        speaker,
      });
      return fly();
    },
  };
  Hooks.callAll("diceSoNiceReady", game.dice3d);
}
