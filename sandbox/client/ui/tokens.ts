import { button, h, iconButton, valueOf, type Child } from "../apps/dom.ts";
import { getDragEventData } from "../apps/drag-drop.ts";
import { host, localize, t, type Bag, type Loose } from "../apps/host.ts";
import { combatantOf, toggleCombatant } from "./combat.ts";
import { Panel, writesTo } from "./panel.ts";

/** Puts an actor on the first free square of the scene's top row. */
export async function placeToken(actor: Loose): Promise<void> {
  const { scene } = host.canvas;
  let x = 0;
  while (scene.tokens.some((token: Loose) => token.x === x && token.y === 0)) x += scene.grid.size;
  const token = await actor.getTokenDocument({ x, y: 0 });
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

function coordinate(token: Loose, axis: "x" | "y"): HTMLElement {
  const { size, distance, units } = token.parent.grid;
  const input = h("input", {
    type: "number",
    step: distance,
    value: Number(((token[axis] / size) * distance).toFixed(2)),
    disabled: !token.isOwner,
    "aria-label": `${axis} (${units}): ${token.name}`,
    onchange: (event: Event) => token.update({ [axis]: Math.round((Number(valueOf(event)) / distance) * size) }),
  });
  return h("label", {}, axis, input, axis === "y" && units);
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
    ],
  };

  #unfolded = new Set<string>();

  override async _onFirstRender(): Promise<void> {
    host.Hooks.on("hoverToken", ({ id }: Loose, hover: boolean) =>
      this.element.querySelector(`[data-token-id="${id}"]`)?.classList.toggle("hover", hover),
    );
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", async (event) => {
      event.preventDefault();
      const { type, uuid } = getDragEventData(event);
      if (type !== "Actor" || !host.game.user.isGM) return;
      const actor = await host.fromUuid(uuid);
      await placeToken(actor.pack ? await host.CONFIG.Actor.documentClass.create(actor.toObject()) : actor);
    });
  }

  draw(): Child[] {
    const { game, canvas } = host;
    const tokens: Loose[] = canvas.scene?.tokens.filter((token: Loose) => game.user.isGM || !token.hidden) ?? [];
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

  #row(token: Loose): HTMLElement {
    const { user } = host.game;
    const { actor, object, name } = token;
    const targeted = user.targets.has(object);
    const toggle = (icon: string, label: string, pressed: unknown, run: () => unknown): HTMLElement =>
      iconButton(icon, `${label}: ${name}`, run, { "aria-pressed": String(Boolean(pressed)) });
    const statuses: Bag[] = host.CONFIG.statusEffects.filter((status: Bag) => actor?.statuses.has(status.id));
    return h(
      "li",
      { class: object.hover ? "token hover" : "token", "data-token-id": token.id, "data-key": token.id },
      h(
        "div",
        { class: "identity" },
        actor?.img && h("img", { class: "thumbnail", src: actor.img, alt: "" }),
        button(name, () => actor.sheet.render({ force: true }), {
          class: "entry-name",
          disabled: !actor?.testUserPermission(user, "LIMITED"),
        }),
        bar(token),
      ),
      h(
        "div",
        { class: "controls" },
        toggle("crosshairs", t("Alvo", "Target"), targeted, () =>
          object.setTarget(!targeted, { releaseOthers: false }),
        ),
        token.isOwner &&
          toggle("arrow-pointer", t("Selecionar", "Select"), object.controlled, () =>
            object.controlled ? object.release() : object.control({ releaseOthers: false }),
          ),
        user.isGM &&
          toggle("shield-halved", t("Em combate", "In combat"), combatantOf(token), () => toggleCombatant(token)),
        user.isGM &&
          toggle("eye-slash", t("Oculto", "Hidden"), token.hidden, () => token.update({ hidden: !token.hidden })),
        user.isGM &&
          iconButton("trash", `${t("Tirar de cena", "Remove from the scene")}: ${name}`, () => token.delete()),
      ),
      h("div", { class: "position" }, coordinate(token, "x"), coordinate(token, "y")),
      this.#statuses(token, statuses.map((status) => localize(status.name)).join(", ")),
    );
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
