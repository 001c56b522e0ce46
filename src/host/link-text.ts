/** The words of a roll link, such as `[[/teste Força oculto]]`. */
import { fold } from "./text.ts";

/** The spellings of the word that keeps a link's difficulty from the players. */
const HIDDEN = ["oculto", "hidden"];

/** The narrator's link to a prepared thing: its UUID or name, and a label. */
export const START_LINK = /\[\[\/(?:iniciar|start)(?=[\s\]])([^\]]{0,200})\]\](?:\{([^}]{1,200})\})?/gi;

/** Splits a link's text into words. A value with spaces goes in quotes. */
export const wordsOf = (text: string): [name: string, value: string][] =>
  [...text.matchAll(/([^\s=]+)(?:\s*=\s*(?:["“]([^"”]*)["”]|(\S*)))?/g)].map(([, name = "", quoted, bare]) => [
    fold(name),
    (quoted ?? bare ?? "").replace(/^[\u2010-\u2015\u2212]/, "-"),
  ]);

/** It goes by the word, so that a link that cannot be read keeps its secret too. */
export const isHiddenLink = (text: string): boolean => wordsOf(text).some(([name]) => HIDDEN.includes(name));

/** Text for those outside the table: of each hidden link, only its label stays, and of a start link nothing. */
export const withoutHiddenLinks = (text: string): string =>
  text
    .replace(START_LINK, "")
    .replace(/\[\[\/([^\]]{0,220})\]\](?:\{([^}]{1,200})\})?/g, (link, words: string, label?: string) =>
      isHiddenLink(words) ? (label ?? "") : link,
    );
