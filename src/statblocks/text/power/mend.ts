/** Undoes what scanning and line breaks do to the words of a rule. */
import { fold, type Page } from "../page.ts";
import { MANA, METRES, STUNT_POINTS, TURNS, pattern } from "./words.ts";

/** "esco- lhido", where a line end became a space. "pré- e pós-" is no cut. */
const CUT = /- (?<=\p{L}{2}- )(?=\p{Ll}{2})(?!(?:ou|or|and)\b)/gu;
/** Some PDFs put a blank line after every line, even within a sentence. */
const BLANK_WITHIN = /\n\n(?:(?<=(?:,|\s\p{Ll}{1,3})\n\n)|(?=\p{Ll}))/gu;
const HYPHENATED = /(?<!\p{L})(\p{L}{2,14})-(\p{Ll}{2,14})(?!\p{L})/gu;
/** A hyphen with no space after it is taken for a cut only within one of the words that rules are made of. */
const RULE_WORD =
  /^(?:resistencia|habilidade|armadura|forca|destreza|constituicao|vontade|percepcao|inteligencia|comunicacao|constitution|dexterity|willpower|perception|strength|spellpower|testes?|turnos?|rodadas?|metros|pontos|ataque|damage|(?:paralisad|envenenad|adormecid|indefes|desarmad|exaust)[oa]s?|inconscientes?|invisivel|unconscious|poisoned|blinded)$/;

const UNIT = `(?:${MANA}|${METRES}|${TURNS}|${STUNT_POINTS}|pvs?\\b|pontos?\\b|d\\d{0,3}\\b)`;
/** Figures in which "l" or "I" stands for 1, or "O" for 0. */
const SCANNED = /(?=[lI\d])(?<![\p{L}\d'’])[lI\d][lIO\d]{0,3}/gu;
const BEFORE_UNIT = pattern(`^(?: ?${UNIT}|(?: a | to | ?- ?)\\d{1,2} ?${MANA}|-${METRES})`);
const AFTER_SIGN = /(?:[+=]|(?:\b[A-Z]|PdF|F[AD]|\dd\d?|[ (]) ?-|\b(?:NA|TN):?) ?$/;

function mendFigures(text: string): string {
  return text.replace(SCANNED, (figures, at: number) => {
    if (!/[lIO]/.test(figures)) return figures;
    const after = fold(text.slice(at + figures.length, at + figures.length + 24));
    const isAlone = !/^[a-z'’]/.test(after);
    const isSigned = figures !== "I" && AFTER_SIGN.test(text.slice(Math.max(0, at - 8), at));
    const isNumber = BEFORE_UNIT.test(after) || (isAlone && (/\d/.test(figures) || isSigned));
    return isNumber ? figures.replace(/[lI]/g, "1").replaceAll("O", "0") : figures;
  });
}

export function mend({ text: cut }: Page): Page {
  const unbroken = cut.replace(BLANK_WITHIN, "\n").replace(CUT, "");
  const rejoined = (whole: string, start: string, rest: string): string =>
    RULE_WORD.test(fold(start + rest)) ? start + rest : whole;
  const joined = /-[a-zà-ÿ]/.test(unbroken) ? unbroken.replace(HYPHENATED, rejoined) : unbroken;
  const text = mendFigures(joined);
  return { text, folded: fold(text) };
}
