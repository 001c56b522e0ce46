/** Floats each change of health over the token. Every client compares with what it last saw, so any cause shows. */
import { characterOf } from "#host/data/character.ts";
import { signed } from "#host/text.ts";
import { seesNumbers } from "#host/viewer.ts";

const DAMAGE = 0xff5a4a;
const HEALING = 0x4ade80;

const lastSeen = new WeakMap<TokenDocument, { actorId: string | null; health: number }>();

function float(token: TokenDocument, change: number, max: number): void {
  if (!token.object?.visible || token.isSecret || !seesNumbers(token.actor?.uuid, game.user)) return;
  void canvas?.interface?.createScrollingText(token.object.center, signed(change), {
    anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
    fontSize: 24 + 24 * Math.min(1, Math.abs(change) / max),
    fill: change < 0 ? DAMAGE : HEALING,
    stroke: 0x000000,
    strokeThickness: 4,
    jitter: 0.25,
  });
}

/** Notes a token's health, and floats the difference unless this is the first look at that character. */
function look(token: TokenDocument): void {
  const health = token.object ? characterOf(token.actor)?.health : undefined;
  if (!health) return;
  const before = lastSeen.get(token);
  lastSeen.set(token, { actorId: token.actorId, health: health.value });
  if (before?.actorId !== token.actorId || before.health === health.value) return;
  float(token, health.value - before.health, health.max);
}

/** An item or an effect can lower the maximum, and the pool with it. */
function lookAtBearer(document: Actor | Item | ActiveEffect): void {
  let bearer: { parent: unknown } | null = document;
  while (bearer && !(bearer instanceof foundry.documents.Actor)) bearer = bearer.parent as typeof bearer;
  if (!bearer || !canvas?.ready) return;
  for (const token of bearer.getActiveTokens(false, true)) look(token);
}

function lookAtScene(): void {
  for (const token of canvas?.scene?.tokens ?? []) {
    lastSeen.delete(token);
    look(token);
  }
}

export function watchHealth(): void {
  lookAtScene();
  Hooks.on("canvasReady", lookAtScene);
  Hooks.on("createToken", look);
  Hooks.on("updateToken", look);
  Hooks.on("updateActor", lookAtBearer);
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Item`, lookAtBearer);
    Hooks.on(`${verb}ActiveEffect`, lookAtBearer);
  }
}
