/** The conditions that a power sets. One that it cures, needs, sees through or is immune to is not among them. */
import type { PowerDialect, Statements } from "./model.ts";
import { isDenied, isHearsay, type Mention, type Passage } from "./passage.ts";
import { FAILURE, NUMBER, TURNS, anyWord, ending, lexicon, opening, pattern, upTo } from "./words.ts";

const O = "[oa]s?";
/** The present and the forms that go with it. The past tells a story. */
const AR = "(?:a|am|ar|ara|arao|ando)(?:-[oa]s?)?|a-l[oa]s?";
const ar = (stem: string): string => `${stem}(?:${AR})`;

/** By id: what someone is, what is done to them or they do, and the thing itself. */
const WORDS: Record<string, [state: string, deed: string, thing?: string]> = {
  poisoned: [`envenenad${O}|intoxicad${O}|poisoned`, `${ar("envenen")}|poisons|poisoning`, "envenenamento"],
  blind: [
    `ceg${O}|cegad${O}|blind|blinded`,
    `${ar("ceg")}|perde(?:m|r|ra)? a visao|blinds|blinding`,
    "cegueira|blindness",
  ],
  asleep: [
    `adormecid${O}|dormindo|asleep`,
    "adormec(?:e|em|er|era|erao|endo)|dorm(?:e|em|ira|irao)|(?:cai|caem|cair|caira|cairao|caindo|pega|pegam|mergulha|mergulham) (?:no|em|num|em um) sono|(?:faz|fazem|fazendo|poe|bota) (?:\\w+ ){0,3}dormir|to sleep",
    "sono",
  ],
  paralysed: [`paralis?z?ad${O}|paraly[sz]ed`, `${ar("parali[sz]")}|paraly[sz](?:es|ing)`, "paralisia|paralysis"],
  defenceless: [`indefes${O}|defen[cs]eless|helpless`, ""],
  panicked: [`em panico|apavorad${O}|aterrorizad${O}|panicked|terrified`, `${ar("apavor")}|panics`, "panico|panic"],
  furious: [`em furia|enfurecid${O}|furios${O}|enraged`, "enfurec(?:e|em|er)"],
  exhausted: [`exaust${O}|esgotad${O}|exhausted`, "", "exaustao|exhaustion"],
  invisible: ["invisivel|invisiveis|invisible", "", "invisibilidade|invisibility"],
  unconscious: [
    `inconscientes?|desacordad${O}|desmaiad${O}|nocautead${O}|unconscious|knocked out`,
    `${ar("desmai")}|perde(?:m|r|ra)? (?:a consciencia|os sentidos)|pass(?:es)? out|faints?`,
    "inconsciencia",
  ],
  disarmed: [`desarmad${O}|disarmed`, `${ar("desarm")}|disarms?|disarming`],
  surprised: [`surpreendid${O}|surpres${O}|de surpresa|surprised|by surprise`, ""],
  held: [`imobilizad${O}|agarrad${O}(?! a)|immobili[sz]ed|grappled`, ar("imobiliz")],
  petrified: [
    `petrificad${O}|petrified|(?:transformad${O} em|turned to) (?:pedra|stone)`,
    `${ar("petrific")}|vira(?:m|r)? pedra|petrifies|turns? to stone`,
    "petrificacao",
  ],
  charmed: [`enfeiticad${O}|fascinad${O}|charmed`, ""],
  deaf: [`surd${O}|ensurdecid${O}|deaf|deafened`, "ensurdec(?:e|em|er)|deafens", "surdez"],
  slowed: [`lent${O}|slowed`, ""],
  restrained: [`enredad${O}|restrained|entangled`, ""],
  suffocating: [`sufocad${O}|sufocando|asfixiad${O}`, "comecam? a sufocar", "asfixia"],
  prone: [
    `caid${O}|derrubad${O}|prostrad${O}|prone|knocked (?:down|over|to the ground)`,
    `${ar("derrub")}|(?:vai|vao|ir|cai|caem|cair) (?:ao|no) chao|knock(?:s|ing)? (?:\\w+ ){1,2}down`,
  ],
};

const lexiconOf = (form: 0 | 1 | 2): ReturnType<typeof lexicon> =>
  lexicon(Object.fromEntries(Object.entries(WORDS).flatMap(([id, forms]) => (forms[form] ? [[id, forms[form]]] : []))));
const [STATES, DEEDS] = [lexiconOf(0), lexiconOf(1)];
export const THINGS = lexiconOf(2);
const ANY = pattern(`\\b(?:${DEEDS.any}|${STATES.any}|${THINGS.any})`, "g");

const HOW = "(?:\\w+mente|\\w+ly|tambem|ainda|logo|entao|also|then|now|meio|todo|toda)";
const BECOMES = ending(
  `(?:(?:fic(?:a|am|ar|ara|arao|ando|que|quem)|fique|fiquem|esta|estao|estara|estarao|E|sao|ser|sera|serao|sendo|cai|caem|cair|caira|caindo|tomba\\w*|acab(?:a|am|ar|ara|ando)|termin(?:a|am|ar)|permanec(?:e|em|er|era|endo)|entr(?:a|am|ar|ara|ando)|fog(?:e|em)|fugir|fugindo|correndo|corre|correm|sai|saem|considerad${O}|peg${O}|is|are|be|being|becom(?:e|es|ing)|fall(?:s|ing)?|go(?:es)?|turns?|remains?|stays?|ends? up|drops?|gets?|left|struck|knocked|rendered|caught|taken|count(?:s|ing)? as|treated as|conta como)(?: (?:no|ao) chao,?)? |(?:${ar("deix")}|${ar("torn")}|torna-se|tornam-se|tornando-se|tornar-se|mantem|leav(?:e|es|ing)|render(?:s|ing)?|knock(?:s|ing)?|mak(?:e|es|ing)|strikes?|throws?|sends?) ${upTo(4)}|(?:passa\\w*|fica\\w*|spends?) ${upTo(2)}?(?:${NUMBER}|\\dd\\d?) ${TURNS} |${NUMBER} ${TURNS} )(?:${HOW} )?`,
);
const AFTER_FAILURE = ending(`(?:${FAILURE})(?:[:,]| =| >>) `);
const FOR_A_TIME = opening(`(?:por|durante|for) \\w+ ${TURNS}`);
const CAUSED = ending(
  `(?:(?:caus|provoc|induz|inflig|impo|sofr|evit|result|caus|inflict|induc|suffer|avoid)\\w*|traz|trazem|acarreta|significa|brings?|sob pena|contra|against|resistir) (?:(?:de|d?[oa]|ao|em|uma?|in|the) )?`,
);
/** The earlier entries of a list, so that "fica cego e surdo" is judged at its verb. */
const LISTED = pattern(
  `(?:\\b(?:${STATES.any}|${THINGS.any}|\\w+(?:ad|id|rd|ud|nt)[oa]s?|\\w+ed)(?:, (?:or |and )?| (?:e|ou|nem|or|and|nor) ))+$`,
);
const SUPPOSED = ending(
  `(?:quando|enquanto|sempre que|toda vez que|ja|mesmo|(?<!-)se (?!torn)|caso|apos|depois de|ao(?= (?:ser|ficar|cair))|(?:quem|que)(?= esta)|if|when|whenever|while|already|even|once|(?:who|that)(?= (?:is|are))) ?(?:(?!${FAILURE}|acert|ating|hit|sofr|perd|venc)[\\w'’-]+ ){0,4}`,
);
const UNDONE = ending(
  `(?:deixa\\w* de|cur(?:a|am|ar|e)|remov\\w+|livr\\w+|liberta\\w*|acorda\\w*|desperta\\w*|anula\\w*|cancela\\w*|encerra\\w*|proteg\\w+|no longer|cures?|ends?(?! up)|wakes?|frees?|protects?) ${upTo(4)}`,
);
const FIGURATIVE = opening(
  "de (?:raiva|amor|ciume|odio|nascenca|fome)|with (?:rage|love)|to\\b|(?:ao|para|a) (?:olho|olhos|cor)|(?:as |uma? |a )?(?:armadilha|arvore|porta|muro|parede|trap|tree|door|wall)",
);
/** A deed whose subject is the creature's own life: "o urso dorme o inverno todo". */
const HABIT = /^(?:dorm|to sleep|desmai|cai|caem|vai|vao|ir )/;
const AT_STAKE = anyWord(`${FAILURE}|test\\w*|alvos?|vitimas?|quem|targets?|victims?|${TURNS}`);

function isSet(mention: Mention, isAtStake: boolean): boolean {
  const { words, after } = mention;
  const before = mention.before.replace(LISTED, "");
  if (isDenied({ before, after }) || isHearsay(mention) || FIGURATIVE.test(after)) return false;
  // "Um teste livra a vítima de ficar envenenada" names what a failure brings.
  const isAvoided = isAtStake && /\b(?:de (?:ficar|ser|acabar)|from (?:being|becoming|falling)) $/.test(before);
  if (SUPPOSED.test(before) || (UNDONE.test(before) && !isAvoided)) return false;
  if (STATES.idOf(words)) {
    if (BECOMES.test(before) || AFTER_FAILURE.test(before) || FOR_A_TIME.test(after)) return true;
    // "Cega" is also a verb, which has an object.
    return Boolean(DEEDS.idOf(words)) && /^ (?:[oa]s?|uma?|quem|todos|qualquer|cada)\b/.test(after);
  }
  if (THINGS.idOf(words)) {
    const isResisted = /(?:contra|against|resistir|evit\w+|avoid\w*) (?:\w+ )?$/.test(before);
    return AFTER_FAILURE.test(before) || (CAUSED.test(before) && (!isResisted || isAtStake));
  }
  // "A blinding flash" only describes.
  if (/ing$/.test(words) && !/^ (?:the|a|an|it|them|him|her|any|all|every|each|those)/.test(after)) return false;
  return !HABIT.test(words) || AT_STAKE.test(before + after);
}

const isOfTarget = ({ before, after }: Mention): boolean =>
  /\b(?:alvos?|inimigos?|oponentes?) $/.test(before) || /^ (?:target|enem|foe|opponent)/.test(after);

/** Whether any condition is named at all, even to deny it. */
export const namesCondition = (passage: Passage): boolean =>
  [...passage.mentions(ANY)].some(
    (one) =>
      !isHearsay(one) &&
      STATES.idOf(one.words) &&
      (BECOMES.test(one.before) ||
        isDenied(one) ||
        /\b(?:estiver|estiverem|esteja) $/.test(one.before) ||
        isOfTarget(one)),
  );

/** In the order of the text, but for lying prone, which comes with many others. */
export function readConditions(passage: Passage, dialect: PowerDialect, hasTest: boolean): Statements["conditions"] {
  const found: Statements["conditions"] = [];
  for (const mention of passage.mentions(ANY)) {
    const { start, end, words } = mention;
    const id = STATES.idOf(words) ?? DEEDS.idOf(words) ?? THINGS.idOf(words) ?? "";
    if (dialect.conditions.includes(id) && !found.some((one) => one.id === id) && isSet(mention, hasTest))
      found.push(passage.take({ start, end, id }));
  }
  return found.sort((a, b) => Number(a.id === "prone") - Number(b.id === "prone"));
}
