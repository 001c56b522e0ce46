/** What a power takes: PM, stunt points, and uses in a fight or a day. */
import type { Each, Statements } from "./model.ts";
import { isDenied, type Mention, type Passage } from "./passage.ts";
import { FRESH, MANA, NUMBER, STUNT_POINTS, TURNS, ending, numberOf, opening, pattern, upTo } from "./words.ts";

const RANGE = `(?:(?<least>${NUMBER})(?: ?${MANA})?(?: (?:a|ate|ou|e|to|or|and) | ?[-~/] ?)|(?<open>ate|up to) )?(?<most>${NUMBER})`;
const IN_TEXT = pattern(`${FRESH}${RANGE} ?${MANA}`, "g");
/** Under its label a cost needs no unit, and must then have no other. */
const IN_FIELD = pattern(`${FRESH}${RANGE}(?: ?${MANA}|(?! ?[a-z\\d]|[-~/]\\d))`, "g");

const PAYS = ending(
  `(?:(?:gast|pag|cust|consom|consum|queim|inv[ei]st|descont|exig|requer|sacrific|desembols|despend|dispend|empreg|spend|spent|cost|pay|expend|burn)\\w*|facanha|proeza|stunt|preco|usa|usar|usando|mediante|troca|price|uses?|using|requires?):? ${upTo(6)}|(?:por|com|for|with|at|sao) (?:(?:apenas|so|mais|meros|only|just|de|entre) )?(?:uma? (?:movimento|acao(?: \\w+)?) e )?|\\(`,
);
const PAYS_AFTER = opening("(?:para|to|por (?:uso|turno|rodada|alvo)|per|bastam?|e um movimento|sao gastos)\\b|:");
const NOT_PAID = ending(
  `(?:perd|dren|roub|sug[ao]|recuper|ganh|receb|restaur|devolv|absorv|economiz|los[ei]|drain|steal|regain|recover|restor|gain)\\w* (?:(?!gast|pag|cust|spend|por |for )[\\w-]+ ){0,3}|(?:cada|every|each|menos de|mais de|reduzid[oa] a|chegar? a|tem|tiver|possui|em|by|has|than) `,
);
const NOT_PAID_AFTER = opening("a menos|a mais|extras?\\b|adiciona|less|fewer|more|restantes|permanente");
const EACH: [Each, RegExp][] = [
  ["turn", opening(`(?:por|a cada|per|each|every|/) ?${TURNS}`)],
  [
    "target",
    opening("(?:por|para cada|per|for each|/) ?(?:alvo|criatura|pessoa|vitima|aliado|inimigo|target|creature|ally)"),
  ],
];

function manaAt({ start, end, groups, after }: Mention): Statements["mana"] {
  const most = numberOf(groups.most ?? "");
  const least = groups.open ? 1 : numberOf(groups.least ?? groups.most ?? "");
  if (least > most) return undefined;
  const [each = "once", form] = EACH.find(([, one]) => one.test(after)) ?? [];
  return { start, end: end + (form?.exec(after)?.[0].length ?? 0), least, most, each };
}

export const readManaField = (field: Passage): Statements["mana"] => field.first(IN_FIELD, manaAt);

function isPaid(mention: Mention): boolean {
  const { before, after } = mention;
  if (NOT_PAID.test(before) || NOT_PAID_AFTER.test(after) || isDenied(mention)) return false;
  // In a terse line, a cost is one more entry between commas.
  const isListed = !before.trim() || (/[,;] $/.test(before) && /^(?:[,;]|$)/.test(after));
  return PAYS.test(before) || PAYS_AFTER.test(after) || isListed;
}

export const readMana = (passage: Passage): Statements["mana"] =>
  passage.first(IN_TEXT, (mention) => (isPaid(mention) ? manaAt(mention) : undefined));

const STUNT_COST = pattern(`${FRESH}(?<points>${NUMBER})\\+? ?${STUNT_POINTS}`, "g");
/** A discount on another stunt is no stunt. */
const DISCOUNT = /\b(?:em vez|ao inves|instead|rather than|usual|normal|apenas|only|just)\b/;

export const readStuntPoints = (passage: Passage): number | undefined =>
  passage.first(STUNT_COST, (mention) =>
    isPaid(mention) && !DISCOUNT.test(mention.before.slice(-12) + mention.after.slice(0, 30))
      ? { ...mention, points: numberOf(mention.groups.points ?? "") }
      : undefined,
  )?.points;

const USES = pattern(
  `${FRESH}(?:(?<count>${NUMBER})(?: (?:unica )?vez(?:es)?| times?| usos?| uses?| ?x)|(?<word>once|twice)) ?(?:por|a cada|ao|per|a|an|each|/) ?(?:(?<day>dia|day)|combate|luta|batalha|encontro|encounter|fight|combat|battle)\\b`,
  "g",
);

export const readUses = (passage: Passage): Statements["uses"] =>
  passage.first(USES, ({ start, end, groups: { count, word, day } }) => ({
    start,
    end,
    amount: count ? numberOf(count) : 1 + Number(word === "twice"),
    per: day ? ("day" as const) : ("fight" as const),
  }));
