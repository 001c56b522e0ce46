/** How far a power reaches and how long it lasts. Sizes, ages and waits are not those. */
import type { Distance, Duration } from "./model.ts";
import { isDenied, isHearsay, type Mention, type Passage } from "./passage.ts";
import { FRESH, METRES, NUMBER, TURNS, anyWord, ending, numberOf, opening, pattern, upTo } from "./words.ts";

const LENGTH = pattern(`${FRESH}(?<size>\\d{1,3}[.,]\\d{1,2}(?!\\d)|${NUMBER})[ -]?${METRES}`, "g");
const SIZE_AFTER = opening(
  "(?:de|em) (?:altura|comprimento|largura|envergadura|profundidade|espessura|fundo|diametro|queda)|quadrados|cubicos|do chao|(?:tall|long|high|wide|deep|thick|across|square|in (?:length|height|diameter))\\b|(?:por|per|a|each) (?:turno|rodada|segundo|round|turn)|para (?:tras|longe|cima)|back",
);
const MOVED = ending(
  `(?:med(?:e|em|indo|ia)|empurr\\w+|arremessad[oa]s?|lancad[oa]s?|jogad[oa]s?|(?:joga|arremessa|atira|lanca)\\w* (?:o alvo|a vitima|o inimigo|o oponente)|arrast\\w+|pux\\w+|recu\\w+|desloc\\w+|mov(?:e|er|em|es|ing)|and(?:a|ar|ou)|corre\\w*|salt(?:a|ar|o)|pul(?:a|ar|o)|teleport\\w*|cresce\\w*|queda|cada|velocidade|push\\w*|pull\\w*|thrown|knock\\w*|shov\\w+|drag\\w*|leaps?|jumps?|runs?|walk\\w*|grows?|stands?|measur\\w+|speed|every|each) ${upTo(4)}`,
);
/** These say reach so plainly that a verb of movement before them does not matter. */
const WITHIN = ending(
  "(?:a ate|a no maximo|a menos de|a nao mais (?:que|de|do que)|dentro de|raio de(?: ate)?|alcance de(?: ate)?|alcanc\\w+(?: ate)?|distancia de(?: ate)?|within|inside|(?:range|radius|reach) of|no more than|reach(?:es)?(?: up to)?) ",
);
const REACHING = ending(
  `(?:a|ate|cone|linha|jato|rajada|nuvem|explosao|area|circulo|esfera|line|up to|out to|alcance:?|range:?|raio:?) (?:(?:de|of|com|ate) ){0,2}|(?:ating\\w+|cobr\\w+|varr\\w+|pega\\w*|covers?) ${upTo(3)}`,
);
/** "Um cone de fogo de 15 metros". */
const SHAPED = ending("(?:cone|linha|jato|nuvem|esfera|line|cloud) (?:de|of) [a-z]+ (?:de|com|of) (?:ate )?");
const REACHING_AFTER = opening(
  "de (?:raio|distancia|alcance)|ou menos|ao (?:seu )?redor|(?:em|a sua|a) (?:volta|torno|frente)|em todas as direcoes|em (?:linha|cone)|(?:radius|cone|line|or (?:closer|less)|away|off|range|reach|burst|around|of (?:you|it|the))\\b|in (?:all|every) direction",
);
const LABELLED = ending("(?:alcance|range): |(?:a|ate|up to) ");
const SHAPES: [Distance["shape"], RegExp][] = [
  ["cone", anyWord("cone|leque")],
  ["line", anyWord("linha|line")],
  [
    "circle",
    anyWord("raio de|de raio|radius|area|circulo|esfera|redor|em volta|em torno|todas as direcoes|around|burst"),
  ],
];
const EVERYONE = anyWord(
  "tod[oa]s?|tudo|cada|quem|qualquer|inimigos|oponentes|adversarios|aqueles|those|criaturas|aliados|everyone|anyone|everything|all|each|every|enemies|foes|allies",
);

function distanceAt({ start, end, groups, before, after }: Mention): Distance {
  const near = `${before.slice(-24)}${after.slice(0, 24)}`;
  const [shape] = SHAPES.find(([, words]) => words.test(near)) ?? [];
  const isCrowd = EVERYONE.test(before.slice(-50));
  const lead = (WITHIN.exec(before) ?? LABELLED.exec(before))?.[0].length ?? 0;
  return {
    start: start - lead,
    end,
    metres: numberOf(groups.size ?? ""),
    shape: shape ?? (isCrowd ? "circle" : "reach"),
  };
}

export const readDistanceField = (field: Passage): Distance | undefined => field.first(LENGTH, distanceAt);

export const readDistance = (passage: Passage): Distance | undefined =>
  passage.first(LENGTH, (mention) => {
    const { before, after } = mention;
    const isShape = /\b(?:cone|linha|line) (?:\w+ ){0,2}$/.test(before);
    if (isHearsay(mention) || (SIZE_AFTER.test(after) && !isShape)) return undefined;
    const reaches =
      WITHIN.test(before) ||
      SHAPED.test(before) ||
      (!MOVED.test(before) && (REACHING.test(before) || REACHING_AFTER.test(after)));
    return reaches ? distanceAt(mention) : undefined;
  });

const TIME = pattern(
  `${FRESH}(?<amount>\\d{1,2}d\\d{0,2}(?: ?\\+ ?\\d{1,2})?|${NUMBER}|(?<=for )an?)[ -]?(?:(?:unic[oa]|full|whole|more|longos) )?(?:(?<turn>${TURNS})|(?<minute>minut[oe]s?)|(?<hour>horas?|hours?)|(?<day>dias?|days?))\\b`,
  "g",
);
const WAIT = ending(
  `(?:cada|apos|depois de|em|dentro de|antes de|every|each|after|in|within|once per) |(?:lev[ao]|demor|gast|exig|requer|precis|esper|aguard|recarreg|prepar|concentr|carreg|cust|tak(?:e|ing)|requir|wait|recharg|need)\\w* ${upTo(3)}`,
);
const WAIT_AFTER = opening(
  "depois|apos|antes|mais tarde|later|before|after|(?:para|de|se|to|of) (?:se )?(?:prepar|concentr|recarreg|carreg|conjur|lanc|usar|cast|charg|recharg|reload)|(?:se )?(?:concentrando|preparando)",
);
const LASTS = ending(
  `(?:por|durante|dura\\w*|pel[oa]s?|passa\\w*|fica\\w*|for|lasts?|lasting|spends?) (?:(?:ate|mais|up to|the next|proxim[oa]s) )?`,
);
const ENDS: [Duration["unit"], string][] = [
  [
    "fight",
    "(?:ate o (?:fim|final)|pelo resto|durante o resto) d[oa] (?:combate|luta|encontro|batalha)|(?:until the end|for the rest) of the (?:encounter|fight|combat|battle)",
  ],
  [
    "nextTurn",
    "ate o (?:(?:inicio|comeco) d[oe] )?(?:seu )?proximo turno|until (?:the (?:start|beginning) of )?(?:your|its|their) next turn",
  ],
  ["kept", "sustentavel|sustentad[oa]|enquanto (?:pagar|mantiver|sustentar)|sustain(?:ed|able)"],
  [
    "lifted",
    "(?<=duracao: )permanente|(?<=duration: )permanent|ate (?:ser|que seja) (?:curad|cancelad|dissipad)[oa]|until (?:cured|dispelled)",
  ],
];
const END = pattern(`\\b(?:${ENDS.map(([unit, source]) => `(?<${unit}>${source})`).join("|")})`, "g");

function timeAt({ start, end, groups }: Mention): Duration {
  const { amount = "" } = groups;
  const unit = (["minute", "hour", "day"] as const).find((one) => groups[one]) ?? "turn";
  const dice = /^\d+d/.test(amount) && amount.replaceAll(" ", "").replace(/d(?!\d)/, "d6");
  return { start, end, unit, amount: dice || String(/^an?$/.test(amount) ? 1 : numberOf(amount)) };
}

const readEnd = (passage: Passage): Duration | undefined =>
  passage.first(END, ({ start, end, groups }) => ({
    start,
    end,
    unit: ENDS.find(([unit]) => groups[unit])?.[0] ?? "lifted",
  }));

export const readDurationField = (field: Passage): Duration | undefined => field.first(TIME, timeAt) ?? readEnd(field);

function isLasting(mention: Mention): boolean {
  const { before, after, groups } = mention;
  if (WAIT.test(before) || WAIT_AFTER.test(after) || isHearsay(mention)) return false;
  // "Não pode agir por 2 turnos" lasts for two, while "não fica cego por 2 turnos" does not.
  const forbids = /\b(?:pode\w*|consegue\w*|age|ataca|can|cannot|can['’]t|sem (?:poder|conseguir|agir))\b/.test(before);
  if (/\b(?:de novo|novamente|again)\b/.test(before) || (!forbids && isDenied(mention))) return false;
  return (
    LASTS.test(before) ||
    (Boolean(groups.turn) && !/^(?:um|uma|one) /.test(mention.words)) ||
    (Boolean(groups.turn) && /^ (?:\w+(?:ad|id|es|eg)[oa]s?|\w+ed)\b/.test(after))
  );
}

export const readDuration = (passage: Passage): Duration | undefined =>
  passage.first(TIME, (mention) => (mention.groups.turn && isLasting(mention) ? timeAt(mention) : undefined)) ??
  readEnd(passage) ??
  passage.first(TIME, (mention) => (isLasting(mention) ? timeAt(mention) : undefined));
