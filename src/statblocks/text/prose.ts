/** Telling names from sentences, and both from what a page or a site puts around them. */
import { fold } from "./page.ts";
import { anyOf } from "./vocabulary.ts";

const SITE_WORDS = anyOf(
  "ir para baixo|ir para o topo|voltar ao topo|conteúdo patrocinado|publicidade|compartilhar|compartilhe|responder|citar|postado por|publicado por|última edição|data de inscrição|leia mais|todos os direitos|back to top|posted by|posted on|share this|advertisement|sponsored content|read more|all rights|last edited|copyright",
);
const FURNITURE = new RegExp(
  `^(?:${SITE_WORDS}(?![a-z])|[^a-z\\u0370-\\u1fff\\u3040-\\ud7ff]*$|https?://|www\\.|©|(?:${anyOf("página|pág.|page|p.")}) ?\\d|(?:${anyOf("capítulo|chapter|apêndice|appendix")}) (?:\\d|[ivx]+\\b)|(?:mensagens|posts|tags|marcadores|assunto|fonte|source) ?:|\\d{1,4} ?[|•] |.{0,80}\\b\\d{1,2}:\\d\\d\\b|[^|•]{0,60} [|•] \\d{1,4}$)`,
);

/** Page numbers, running heads, and a site's own words around a post. */
export const isFurniture = (foldedLine: string): boolean => FURNITURE.test(foldedLine.slice(0, 200));

/** Words that sentences have and the names of traits, spells and weapons do not. */
const TELLING =
  /\b(?:el[ae]s?|del[ae]s?|lhe|quem|quando|enquanto|caso|se|nao|sao|tem|podem?|possui|ganha|recebe|sofre|usa|sabem?|conhecem?|seus?|suas?|apenas|somente|ate|cada|tod[ao]s|qualquer|quaisquer|nenhuma?|algumas?|alguns|varias|poucas|outr[ao]s|alem|conforme|escolh\w+|criterio|narrador|he|she|it|they|his|her|its|their|who|when|while|if|is|are|has|can|may|gains?|knows?|any|all|other|only|each|chooses?|choice|gm)\b(?!-)/;
const SMALL = /^(?:d[aeo]s?|[aeo]s?|em|n[ao]s?|of|the|and|.)$/;
const BRACKETS = /\([^()]{0,300}\)|\[[^[\]]{0,300}\]/g;

/** Whether an entry of a list is a piece of a sentence, whatever its letter case. */
export function isWordy(entry: string): boolean {
  if (entry.length > 400) return true;
  const bare = fold(entry).replace(BRACKETS, "").trim();
  const words = bare.split(/\s+/);
  return (
    bare.length > 60 || words.filter((word) => !SMALL.test(word)).length > 4 || (words.length > 1 && TELLING.test(bare))
  );
}

/** Whether a line is a sentence, or a long piece of one. */
export function isSentence(line: string): boolean {
  if (line.length > 300) return true;
  const words = line.replace(/<[^<>]{0,300}>/g, "").split(" ");
  const plain = words.filter((word) => /^[a-zß-ÿ]{3}/.test(word)).length;
  return (
    words.length > 12 ||
    (plain > 4 && words.length > 6) ||
    (/[.!?…]["”»]?$/.test(line) && (words.length > 4 || plain > 0))
  );
}

const PERSONAL = anyOf(
  "jogador|jogadora|idade|altura|peso|sexo|gênero|classe|nível|xp|experiência|conceito|tipo|tamanho|origem|antecedente|descrição|aparência|história|histórico|personalidade|táticas|notas|observações|contatos|sequelas|estado|player|age|class|level|experience|type|size|concept|description|background|story|tactics|notes|contacts|ailments|status|race|raça",
);
/** A labelled line that tells of the character, and is neither its name nor a power. For folded text. */
export const ABOUT = new RegExp(`^(?:• )?${PERSONAL} ?:`);

const VALUE_LABELS = anyOf(
  "habitat|terreno|ambiente|clima|dieta|alimentação|organização|frequência|raridade|tendência|alinhamento|idiomas|línguas|tesouro|dinheiro|recompensa|preço|custo|divindade|religião|facção|profissão|ocupação|objetivo|motivação|comportamento|ecologia|citação|frase|exemplo|obs.|nota|autor|nome|ancestralidade|grupos de armas|weapons groups|weapon groups|terrain|environment|diet|organization|frequency|rarity|alignment|languages|treasure|reward|price|cost|faction|profession|goal|goals|behavior|behaviour|appearance|personality|history|quote|example|note|author|name|ancestry",
);
/** A label that is never a power's name, however much follows it. For folded text. */
export const LABEL_ONLY = new RegExp(`^${VALUE_LABELS} ?:`);

/** A labelled line whose place is the story or the notes. For folded text. */
export const NARRATIVE =
  /^(?:historia|historico|story|descricao|description|aparencia|personalidade|taticas?|tactics|notas?|notes?|observac(?:ao|oes)|obs\.?) ?:/;

/** What a sentence about spells or gear is made of, and their names are not. */
const ACTING =
  /\b(?:conjur(?:a|am|ar)|lanc(?:am|ar)|us(?:am|ar)|utilizam?|prefer(?:e|em)|costumam?|domin(?:a|am)|evitam?|consegu(?:e|em)|aprend(?:e|eu|em)|estud(?:a|ou)|empregam?|recorrem?|carregam?|atacam?|gostam?|fogem?|controlam?|manipulam?|adoram?|tentam?|comecam?|disparam?|soltam?|canalizam?|recitam?|entoam?|gastam?|convocam?|capaz(?:es)?|especializad[oa]s?|especialista|leva|traz|invoca|dispoe|possuem|depend(?:e|em)|variam?|veja|ver (?:abaixo|acima|texto)|consulte|role|sorteie|foi|era|esta|estao|faz|sempre|nunca|jamais|ainda|tambem|muit[ao]s?|so|mas|porque|pois|mesm[ao]s?|igual|iguais|como|que|por (?:dia|turno|combate)|[a-z]{4,}mente|casts?|uses?|prefers?|favou?rs|relies|learn(?:s|ed)|carries|wields|wears|see|varies|depends|usually|often|always|never|mostly|same|but|that|which|per day)\b(?!-)/;
/** "conjura Bola de Fogo" and "Controla os ventos": a verb, told by the letter case of what follows it. */
const VERB_FIRST =
  /^(?!d[aeo]s? |[aeo]s? )[a-zß-ÿ]{3,} (?:[ao]s? )?[A-ZÀ-Þ][a-zß-ÿ]|^\S+[aem] (?:os?|as|uma?|uns|umas) [a-zß-ÿ]/;

/** Whether an entry of a list of names is a clause, even a short one. */
export function isClause(entry: string): boolean {
  const bare = entry.slice(0, 400).replace(BRACKETS, "").trim();
  const folded = fold(bare);
  if (!bare.includes(" ")) return /^(?:varia|variavel|depende|varies|todas|all|any)$/.test(folded);
  // A name may hold any word, but then it has its capitals: "Chama que Nunca Morre".
  const later = bare.split(" ").slice(1);
  const named = bare !== bare.toUpperCase() && later.every((word) => word.length < 4 || /^\p{Lu}/u.test(word));
  const first = folded.split(" ", 1)[0] ?? "";
  return VERB_FIRST.test(bare) || ACTING.test(named ? first : folded) || (!named && TELLING.test(folded));
}
