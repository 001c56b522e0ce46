/**
 * The code that ends an exported sheet: deflated JSON in base64, for all that a stat block cannot say. It carries a
 * seal of the text above it, so that an edit made on the forum is noticed. Nothing here needs Foundry.
 */
import { stableId } from "#engine/json.ts";
import { cleanText } from "../text/clean.ts";
import type { Format } from "#statblocks/common/post.ts";

const CODE = /facanha1\{([^{}]*)(\}?)/gi;
const MAX_BYTES = 2_000_000;
/** How many places in a page are tried as the start of the sealed text. */
const MAX_STARTS = 50;

/** How the text's essence begins, its length and its hash. */
type Seal = [head: string, length: number, hash: string];

/** What a forum leaves alone: letters, digits and signs. */
const essence = (clean: string): string =>
  clean
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\d-]|-(?!\d)/gu, "");

function isSealed(text: string, [head, length, hash]: Seal): boolean {
  for (let at = -1, tries = 0; tries < MAX_STARTS && (at = text.indexOf(head, at + 1)) >= 0; tries++)
    if (stableId(text.slice(at, at + length)) === hash) return true;
  return false;
}

async function pipe(input: BlobPart, through: CompressionStream | DecompressionStream): Promise<Blob> {
  const reader = new Blob([input]).stream().pipeThrough(through).getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; size <= MAX_BYTES;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw new RangeError("The code is too large.");
}

/** The text, followed by the code of `value`. */
export async function withCode(text: string, value: unknown, format: Format): Promise<string> {
  const sealed = essence(cleanText(text));
  const seal: Seal = [sealed.slice(0, 24), sealed.length, stableId(sealed)];
  const packed = await pipe(JSON.stringify([seal, value]), new CompressionStream("deflate"));
  const bytes = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte));
  const code = `facanha1{${btoa(bytes.join("")).replace(/=+$/, "")}}`.replace(/.{60}(?=.{4})/g, "$&\n");
  return `${text}\n${format === "bbcode" ? `[spoiler][code]${code}[/code][/spoiler]` : code}`;
}

export interface Coded {
  /** Undefined if the code is damaged. It came from outside, so it is to be checked. */
  value?: unknown;
  /** The text that it was exported with is there, unedited. */
  intact: boolean;
}

/** Each code in a pasted text, up to `most`, and the text without them. */
export async function readCodes(pasted: string, most = 50): Promise<{ codes: Coded[]; rest: string }> {
  if (!/facanha1\{/i.test(pasted)) return { codes: [], rest: pasted };
  const clean = cleanText(pasted);
  const rest = clean.replace(CODE, (code, _body, closed) => (closed ? "" : code.replace(/^\S+(?:\n\S+$)*/m, "")));
  const text = essence(rest);
  const read = async ([, body = ""]: RegExpMatchArray): Promise<Coded> => {
    try {
      const bytes = Uint8Array.from(atob(body.replace(/\s/g, "")), (char) => char.charCodeAt(0));
      const [seal, value] = JSON.parse(await (await pipe(bytes, new DecompressionStream("deflate"))).text());
      return { value, intact: isSealed(text, seal) };
    } catch {
      return { intact: false };
    }
  };
  return { codes: await Promise.all([...clean.matchAll(CODE)].slice(0, most).map(read)), rest };
}
