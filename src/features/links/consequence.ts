/** A consequence as a link words it, such as "2d6 fogo, caído, metade", read into a hazard's rule. */
import { parseFormula } from "#engine/formula.ts";
import { dialectOf } from "#engine/hazard/hazard.ts";
import type { Game } from "#engine/game.ts";
import { faultsOf, readRule } from "#engine/powers/read.ts";
import type { Rule, Word } from "#engine/powers/rule.ts";
import type { Option } from "#engine/powers/vocabulary.ts";
import { inBothLanguages } from "#host/language.ts";
import { Refusal } from "#host/notices.ts";
import { fold, t } from "#host/text.ts";
import { problemText } from "#features/powers/sentence.ts";
import { unknownWord, type LinkAdapter } from "./adapter.ts";

const HALF = ["metade", "half"];
const PENETRATING = ["penetrante", "penetrating"];
const UNITS = {
  turn: /^(turnos?|turns?|rodadas?|rounds?)$/,
  minute: /^(minutos?|minutes?)$/,
  hour: /^(horas?|hours?)$/,
  day: /^(dias?|days?)$/,
};

const named = (options: readonly Option[], text: string): Option | undefined =>
  options.find(({ value, label }) => [value, ...inBothLanguages(label)].some((name) => fold(name) === text));

function durationIn(text: string): Word | undefined {
  const [, amount = "", word = ""] = /^(\S+) (\S+)$/.exec(text) ?? [];
  const unit = Object.entries(UNITS).find(([, spellings]) => spellings.test(word))?.[0];
  if (!unit) return undefined;
  return unit === "turn" ? { type: "turns", amount } : { type: "time", amount, unit };
}

/** Dice, and then perhaps "penetrante" and a type of damage. */
function damageIn(game: Game, adapter: LinkAdapter, text: string): Word | undefined {
  const [, typed, rest = ""] = /^(\d[\dd+\-− ]*?)(?: ([a-z]{2}.*))?$/.exec(text) ?? [];
  if (!typed) return undefined;
  const formula = parseFormula(typed);
  if (!formula.ok) throw new Refusal("Link.Formula", { formula: typed });
  const words = rest.split(" ").filter(Boolean);
  const verb = adapter.damage(
    formula.text,
    words.some((word) => PENETRATING.includes(word)),
  );
  const kind = words.filter((word) => !PENETRATING.includes(word)).join(" ");
  if (!kind) return verb;
  const parameter = dialectOf(game).of("do", verb).parameters?.damageType;
  const types = parameter?.kind === "choice" ? parameter.options : [];
  const type = named(types, kind);
  if (!type) throw unknownWord(kind, [...types.map(({ label }) => t(label)), t("Link.Penetrating")]);
  return { ...verb, damageType: type.value };
}

/** The rule that a list of consequences comes to, or a Refusal. A rule that imposes a condition is named after it. */
export function readConsequence(game: Game, adapter: LinkAdapter, text: string, test: Word | null): Rule {
  const { statuses } = game.vocabulary.grammar;
  const parts = fold(text)
    .split(/[,;]/)
    .map((part) => part.trim().replace(/\s+/g, " "));
  const isHalved = test !== null && parts.some((part) => HALF.includes(part));
  const until = parts.map(durationIn).find(Boolean) ?? null;
  const conditions = parts.flatMap((part) => named(statuses, part) ?? []);
  const verbs = parts
    .filter((part) => !durationIn(part) && !(isHalved && HALF.includes(part)))
    .map((part): Word => {
      const status = named(statuses, part)?.value;
      const verb = status
        ? { type: "condition", status }
        : (adapter.consequence(part) ?? damageIn(game, adapter, part));
      if (!verb) throw unknownWord(part, ["2d6", ...statuses.map(({ label }) => t(label))]);
      return verb;
    });
  const resisted = test && { ...test, result: isHalved ? "halves" : "cancels" };
  const name = conditions.map(({ label }) => t(label)).join(", ");
  const [dialect, stored] = [dialectOf(game), { when: { type: "use" }, do: verbs, until, resisted, name }];
  const { rule } = readRule(dialect, stored);
  const [fault] = faultsOf(dialect, stored, `${game.id}-hazard`);
  if (fault || !rule) throw new Refusal("Link.Consequence", { why: fault ? problemText(dialect, rule, fault) : "" });
  return rule;
}
