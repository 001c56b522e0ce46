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
