import type { Feature } from "../../core/feature.ts";
import { readOptions, unknownWord, type LinkAdapter } from "../../core/links/adapter.ts";
import { readQuestion, type Question } from "../test/requested.ts";
import { FocusModel, focusNamed } from "../data/focus.ts";
import { SpellModel } from "../data/spell.ts";
import { WeaponModel } from "../data/weapon.ts";
import { ATTRIBUTES, isAttribute, type Attribute } from "../rules/attributes.ts";
import { attributeName } from "../terms.ts";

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
