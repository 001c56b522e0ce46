import { lazy } from "#host/lazy.ts";
import { Refusal } from "#host/notices.ts";
import { plural } from "#host/text.ts";
import { RANGE } from "#age/sheet/advances.ts";
import type { Feature } from "#host/feature.ts";
import { readOptions, unknownWord, type LinkAdapter } from "#features/links/adapter.ts";
import { readQuestion, type Question } from "#age/test/requested.ts";
import { FocusModel, focusNamed } from "#age/data/focus.ts";
import { SpellModel } from "#age/data/spell.ts";
import { WeaponModel } from "#age/data/weapon.ts";
import { ATTRIBUTES, isAttribute, type Attribute } from "#age/rules/attributes.ts";
import { attributeName } from "#age/data/terms.ts";

const PORTUGUESE: Record<Attribute, string> = {
  communication: "comunicacao",
  constitution: "constituicao",
  dexterity: "destreza",
  strength: "forca",
  intelligence: "inteligencia",
  magic: "magia",
  perception: "percepcao",
  willpower: "vontade",
};

const links: LinkAdapter<Question> = {
  question(name, options) {
    const attribute = ATTRIBUTES.find((id) =>
      [id, PORTUGUESE[id]].some((word) => [word, word.slice(0, 3)].includes(name)),
    );
    if (!attribute) throw unknownWord(name, ATTRIBUTES.map(attributeName));
    const words = readOptions(options, {
      target: ["na", "tn"],
      focus: ["foco", "focus"],
      hidden: ["oculto", "hidden"],
    });
    return readQuestion({ ...words, attribute, hidden: words.hidden !== undefined });
  },
  resistedBy({ attribute, focus, target, hidden }) {
    if (target === null) throw new Refusal("Link.NeedsTarget");
    return { type: "test", attribute, focus, target, hidden };
  },
  damage: (amount, penetrating) => ({ type: "damage", amount, armor: penetrating ? "ignores" : "counts" }),
  consequence: (text) => (/^(fadiga|fatigue)$/.test(text) ? { type: "fatigue", levels: 1 } : undefined),
  award: {
    range: [1, RANGE[1]],
    text: (amount) => plural("Age.Advances.Count", amount),
    give: lazy(() => import("#age/sheet/award-advances.ts"), "askAdvances"),
  },
  // Whoever lacks the focus that a link names rolls without it.
  rollOptions: (actor, question) => ({ ...question, focus: focusNamed(actor, question.focus)?.reference }),
  shortcut(dragged) {
    if (typeof dragged === "string") return isAttribute(dragged) ? ["rollTest", { attribute: dragged }] : undefined;
    const data: unknown = dragged.system;
    if (data instanceof FocusModel) return ["rollTest", { attribute: data.attribute, focus: data.reference }];
    if (data instanceof WeaponModel) return ["attack", dragged];
    return data instanceof SpellModel ? ["cast", dragged] : undefined;
  },
};

export default { links } satisfies Feature;
