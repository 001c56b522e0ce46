import { button, h, iconButton, present, valueOf, type Child } from "../apps/dom.ts";
import { getDragEventData } from "../apps/drag-drop.ts";
import { host, localize, t, type Bag, type Loose } from "../apps/host.ts";
import { combatantOf, toggleCombatant } from "./combat.ts";
import { listenToPointer } from "./pointer.ts";
import { Panel, writesTo } from "./panel.ts";

/** Puts an actor on the first free square of the scene's top row. */
export async function placeToken(actor: Loose): Promise<void> {
  const { scene } = host.canvas;
  let x = 0;
  while (scene.tokens.some((token: Loose) => token.x === x && token.y === 0)) x += scene.grid.size;
  const token = await actor.getTokenDocument({ x, y: 0 });
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

/** A field in the scene's units. A token keeps its place in pixels, and its elevation in those units. */
function coordinate(token: Loose, axis: "x" | "y" | "elevation"): HTMLElement {
  const { size, distance, units } = token.parent.grid;
  const flat = axis !== "elevation";
  const stored = (typed: number): number => (flat ? Math.round((typed / distance) * size) : typed);
  const input = h("input", {
    type: "number",
    step: distance,
    value: Number((flat ? (token[axis] / size) * distance : token[axis]).toFixed(2)),
    disabled: !token.isOwner,
    "aria-label": `${flat ? axis : t("Altura", "Elevation")} (${units}): ${token.name}`,
    onchange: (event: Event) => token.update({ [axis]: stored(Number(valueOf(event))) }),
  });
  return h("label", {}, flat ? axis : "z", input, !flat && units);
}

const FLOAT_MS = 2500;

const cssColor = (color: number | string): string =>
  typeof color === "number" ? `#${color.toString(16).padStart(6, "0")}` : color;

/** The length of the token's last move, in its ruler's colours. */
function ruler({ object }: Loose): Child {
  if (!object?._lastMove?.distance) return false;
  const { distance, units, line, spaces } = object._lastMove;
  const length = `${distance.toLocaleString(t("pt-BR", "en"), { maximumFractionDigits: 2 })} ${units}`;
  const style = `--line: ${cssColor(line)}; --spaces: ${cssColor(spaces)}`;
  return h("p", { class: "ruler", style }, `${t("Andou", "Moved")} ${length}`);
}

/** The token's first bar, shown to its owners. */
function bar({ actor }: Loose): Child {
  const path = host.game.system.primaryTokenAttribute;
  const pool = path && actor?.isOwner && host.foundry.utils.getProperty(actor.system, path);
  return pool?.max > 0 && h("span", { class: "bar" }, `${pool.value} / ${pool.max}`);
}

export class TokenList extends Panel {
  static override DEFAULT_OPTIONS: Bag = {
    id: "tokens",
    follows: [
      ...writesTo("Token", "Actor", "ActorDelta", "Item", "ActiveEffect", "Combat", "Combatant"),
      "targetToken",
      "controlToken",
      "canvasReady",
      "updateScene",
      "table.scrollingText",
    ],
  };

  #unfolded = new Set<string>();
  #floating = new Set<{ id: string; text: string; fill: number | string; since: number }>();

  override async _onFirstRender(): Promise<void> {
    listenToPointer(this.element);
    host.Hooks.on("hoverToken", ({ id }: Loose, hover: boolean) =>
      this.element.querySelector(`[data-token-id="${id}"]`)?.classList.toggle("hover", hover),
    );
    host.Hooks.on("table.scrollingText", ({ id }: Loose, text: string, { fill = 0xffffff }: Bag) => {
      const entry = { id, text, fill, since: Date.now() };
      this.#floating.add(entry);
      setTimeout(() => {
        this.#floating.delete(entry);
        this.element.querySelector(`.floating [data-since="${entry.since}"]`)?.remove();
      }, FLOAT_MS);
    });
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", async (event) => {
      event.preventDefault();
      const data = {
        ...getDragEventData(event),
        ...host.canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY }),
      };
      if (!host.Hooks.call("dropCanvasData", host.canvas, data, event)) return;
      const { type, uuid } = data;
      if (type !== "Actor" || !host.game.user.isGM) return;
      const actor = await host.fromUuid(uuid);
      await placeToken(actor.pack ? await host.CONFIG.Actor.documentClass.create(actor.toObject()) : actor);
    });
  }

  draw(): Child[] {
    const { game, canvas } = host;
    const tokens: Loose[] =
      canvas.scene?.tokens.filter((token: Loose) => token.object && (game.user.isGM || !token.hidden)) ?? [];
    const hint = tokens.length
      ? t(
          "Clique num nome para abrir a ficha. Marque um alvo antes de atacar.",
          "Click a name to open its sheet. Mark a target before you attack.",
        )
      : t(
          "Ninguém em cena. O narrador põe atores aqui pela aba Atores.",
          "Nobody is on the scene. The narrator places actors from the Actors tab.",
        );
    return [
      h("header", {}, h("h2", {}, t("Em cena", "On the scene")), h("p", { class: "hint" }, hint)),
      h("ul", { class: "plain scrollable" }, ...tokens.map((token) => this.#row(token))),
    ];
  }

  /** Most writes change nothing that the list shows, and laying it out again would delay their cards. */
  override _replaceHTML(children: Child[], content: HTMLElement): void {
    const drawn = present(children);
    const same = drawn.every((node, index) => content.childNodes[index]?.isEqualNode(node as Node));
    if (!same) super._replaceHTML(children, content);
  }

  #row(token: Loose): HTMLElement {
    const { user } = host.game;
    const { actor, object, name } = token;
    const targeted = user.targets.has(object);
    const toggle = (icon: string, label: string, pressed: unknown, run: () => unknown): HTMLElement =>
      iconButton(icon, `${label}: ${name}`, run, { "aria-pressed": String(Boolean(pressed)) });
    const statuses: Bag[] = host.CONFIG.statusEffects.filter((status: Bag) => actor?.statuses.has(status.id));
    const overlay = actor?.appliedEffects.findLast((effect: Loose) => effect.flags.core?.overlay);
    return h(
      "li",
      { class: object.hover ? "token hover" : "token", "data-token-id": token.id, "data-key": token.id },
      h(
        "div",
        { class: "identity" },
        actor?.img && h("img", { class: "thumbnail", src: actor.img, alt: "" }),
        overlay && h("img", { class: "thumbnail overlay", src: overlay.img, alt: overlay.name }),
        button(name, () => token.actor.sheet.render({ force: true }), {
          class: "entry-name",
          disabled: !actor?.testUserPermission(user, "LIMITED"),
        }),
        bar(token),
      ),
      h(
        "div",
        { class: "controls" },
        toggle("crosshairs", t("Alvo", "Target"), targeted, () =>
          token.object.setTarget(!targeted, { releaseOthers: false }),
        ),
        token.isOwner &&
          toggle("arrow-pointer", t("Selecionar", "Select"), object.controlled, () =>
            token.object.controlled ? token.object.release() : token.object.control({ releaseOthers: false }),
          ),
        user.isGM &&
          toggle("shield-halved", t("Em combate", "In combat"), combatantOf(token), () => toggleCombatant(token)),
        user.isGM &&
          toggle("eye-slash", t("Oculto", "Hidden"), token.hidden, () => token.update({ hidden: !token.hidden })),
        user.isGM &&
          iconButton("trash", `${t("Tirar de cena", "Remove from the scene")}: ${name}`, () => token.delete()),
      ),
      h("div", { class: "position" }, coordinate(token, "x"), coordinate(token, "y"), coordinate(token, "elevation")),
      ruler(token),
      this.#floats(token),
      this.#statuses(token, statuses.map((status) => localize(status.name)).join(", ")),
    );
  }

  /** A redraw takes up each number's rise where it was. */
  #floats({ id }: Loose): Child {
    const numbers = [...this.#floating]
      .filter((entry) => entry.id === id)
      .map(({ text, fill, since }) => {
        const style = `color: ${cssColor(fill)}; animation-duration: ${FLOAT_MS}ms; animation-delay: ${since - Date.now()}ms`;
        return h("span", { "data-text": text, "data-since": since, style });
      });
    return numbers.length > 0 && h("div", { class: "floating", "aria-hidden": "true" }, ...numbers);
  }

  #statuses({ id, actor }: Loose, active: string): Child {
    if (!actor?.isOwner) return active && h("p", { class: "statuses" }, active);
    const toggles = (): HTMLElement[] =>
      host.CONFIG.statusEffects
        .filter(({ hud }: Bag) => hud !== false && (hud?.actorTypes?.includes(actor.type) ?? true))
        .map((status: Bag) =>
          button(localize(status.name), () => actor.toggleStatusEffect(status.id), {
            "aria-pressed": String(actor.statuses.has(status.id)),
          }),
        );
    const open = this.#unfolded.has(id);
    const list = h("div", {}, ...(open ? toggles() : []));
    const ontoggle = (): void => {
      if (!details.open) return void this.#unfolded.delete(id);
      this.#unfolded.add(id);
      if (!list.hasChildNodes()) list.append(...toggles());
    };
    const summary = h("summary", {}, t("Condições", "Conditions"), active && ": ", active && h("strong", {}, active));
    const details = h("details", { class: "statuses", open, ontoggle }, summary, list);
    return details;
  }
}
