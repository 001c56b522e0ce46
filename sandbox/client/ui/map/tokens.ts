import { h, type Child } from "../../apps/dom.ts";
import { host, localize, t, type Bag, type Loose } from "../../apps/host.ts";
import { between, type Point } from "../../core/map/grid.ts";

const SIDES: Record<number, string> = { [-2]: "secret", [-1]: "hostile", 0: "neutral", 1: "friendly" };

/** Whether a display mode lets this user read a token's name or bars. Its owners always can. */
function isTold(token: Loose, mode: number): boolean {
  const { HOVER, ALWAYS } = host.CONST.TOKEN_DISPLAY_MODES;
  return token.isOwner || (!token.isSecret && [HOVER, ALWAYS].includes(mode));
}

export const nameOf = (token: Loose): string =>
  isTold(token, token.displayName) ? token.name : t("Alguém", "Someone");

/** What fits under a token: the first word of a long name, and the number that tells copies apart. */
const shortened = (name: string): string => (name.length > 11 ? name.replace(/ .*?( \d+)?$/, "$1") : name);

export function poolsOf(token: Loose): { value: number; max: number }[] {
  if (!token.actor || !isTold(token, token.displayBars)) return [];
  return [token.bar1, token.bar2]
    .map(({ attribute }) => attribute && host.foundry.utils.getProperty(token.actor.system, attribute))
    .filter((pool) => pool?.max > 0);
}

export const statusesOf = ({ actor }: Loose): Bag[] =>
  actor?.statuses.size ? host.CONFIG.statusEffects.filter(({ id }: Bag) => actor.statuses.has(id)) : [];

export function toggleTarget(token: Loose, releaseOthers = false): void {
  const { object, isSecret } = token;
  object.setTarget(!object.isTargeted && !isSecret, { releaseOthers });
}

export function openSheet({ actor }: Loose): void {
  if (actor?.testUserPermission(host.game.user, "LIMITED")) actor.sheet.render({ force: true });
}

/** Draws a token, which may be unsaved, with its top left corner at a place. */
export function drawToken(token: Loose, { x, y }: Point = token): HTMLElement {
  const { object, actor } = token;
  const { width, height } = token.getSize();
  const [name, pools, statuses] = [nameOf(token), poolsOf(token), statusesOf(token)];
  const overlay = statuses.length > 0 && actor.appliedEffects.findLast(({ flags }: Loose) => flags.core?.overlay);
  const states = {
    targeted: object?.isTargeted,
    hover: object?.hover,
    concealed: token.hidden || !object,
    turn: object && host.game.combat?.started && host.game.combat.combatant?.tokenId === token.id,
  };
  const classes = Object.entries(states).flatMap(([state, on]) => (on ? state : []));
  const told = [
    ...pools.map(({ value, max }) => `${value} / ${max}`),
    ...statuses.map((status) => localize(status.name)),
    states.targeted && t("alvo", "targeted"),
  ];
  const image = (kind: string, src: string): Child =>
    src && h("img", { class: kind, src, alt: "", draggable: "false" });
  const bar = ({ value, max }: Bag): HTMLElement => h("span", { style: `--share: ${Math.max(0, value / max)}` });
  return h(
    "div",
    {
      class: ["token", SIDES[token.disposition], ...classes].join(" "),
      style: `translate: ${x}px ${y}px; width: ${width}px; height: ${height}px`,
      "data-token-id": token.id,
      role: "button",
      tabindex: 0,
      inert: !object,
      "aria-label": name,
      "data-tooltip-text": name,
      "aria-description": told.filter(Boolean).join(", "),
      "aria-pressed": String(!!object?.controlled),
    },
    h(
      "span",
      { class: "portrait" },
      image("art", token.texture.src || actor?.img),
      overlay && image("overlay", overlay.img),
    ),
    h("span", { class: "marks" }, ...statuses.map(({ img }) => image("mark", img))),
    h("span", { class: "bars" }, ...pools.map(bar)),
    isTold(token, token.displayName) && h("span", { class: "name" }, shortened(name)),
    !!token.elevation && h("span", { class: "elevation" }, `${token.elevation} ${token.parent.grid.units}`),
  );
}

/** Puts an actor on the free space nearest to a point, by default the view's centre. */
export async function placeToken(actor: Loose, point: Point = host.canvas.stage.pivot): Promise<void> {
  const { scene, grid, level } = host.canvas;
  const token = await actor.getTokenDocument(level ? { level: level.id } : {}, { parent: scene });
  const { width, height } = token.getSize();
  const wanted = { x: Math.round(point.x - width / 2), y: Math.round(point.y - height / 2) };
  const steps = [0, 1, -1, 2, -2, 3, -3].map((step) => step * grid.size);
  const places: Point[] = steps
    .flatMap((dy) => steps.map((dx) => token.getSnappedPosition({ x: wanted.x + dx, y: wanted.y + dy })))
    .sort((a, b) => between(a, wanted) - between(b, wanted));
  const free = places.find((place) => !scene.tokens.some((other: Point) => between(other, place) < grid.size / 2));
  await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), ...(free ?? places[0]) }]);
}
