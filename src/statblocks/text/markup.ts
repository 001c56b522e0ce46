// Every quantifier that can be retried from many places is bounded, which keeps these passes linear.

const BBCODE =
  /\[(\/?)(\*|b|i|u|s|strike|center|left|right|justify|align|size|colou?r|font|list|ul|ol|li|url|quote|spoiler|hide|code|table|tr|td|th|hr|br|h[1-6]|sub|sup|indent)(?:[= ][^[\]\n]{0,200})?\]/gi;
const BBCODE_MEDIA = /\[(img|youtube)(?:[= ][^[\]\n]{0,60})?\][^[\]\n]{0,500}\[\/\1\]/gi;
const HTML =
  /<(\/?)(b|i|u|em|strong|span|font|a|p|div|br|hr|ul|ol|li|table|thead|tbody|tr|td|th|h[1-6]|center|blockquote|html|body)(?: [^<>\n]{0,300})?\/?>/gi;
/** Tags that lay a block out, or that close round a label or a value. A tag or two inside a name is neither. */
const HTML_LAYOUT = /<(?:br ?\/?|\/(?:p|div|li|tr|td))>|:<\/(?:b|strong)>|<\/(?:b|strong)>(?::| ?-?\d)/gi;
const BLOCK_TAG = /^(?:list|ul|ol|quote|spoiler|hide|code|table|hr|br|h\d|center|blockquote)$/;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', ndash: "–", mdash: "—", minus: "−" };
const MARKS: Record<string, string> = {
  acute: "\u0301",
  grave: "\u0300",
  circ: "\u0302",
  tilde: "\u0303",
  uml: "\u0308",
  cedil: "\u0327",
};

function layoutOf(_tag: string, closing: string, name: string): string {
  const tag = name.toLowerCase();
  if (tag === "*" || tag === "li") return closing ? "" : "\v• ";
  if (tag === "td" || tag === "th") return closing ? " | " : "";
  return BLOCK_TAG.test(tag) || tag === "tr" || tag === "p" || tag === "div" ? "\v" : "";
}

function decodeEntity(whole: string, name: string): string {
  if (name.startsWith("#")) return String.fromCharCode(Number(name.slice(1).replace("x", "0x")) || 32);
  const mark = Object.hasOwn(MARKS, name.slice(1)) ? MARKS[name.slice(1)] : undefined;
  if (mark) return name.charAt(0) + mark;
  return Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] ?? whole) : whole;
}

/** Removes BBCode, and HTML where it lays the block out. Cells end in " | " and list items begin with "•". */
export function stripTags(source: string): string {
  let text = source.replace(BBCODE_MEDIA, "").replace(BBCODE, (tag, closing: string, name: string) =>
    // "[Center of the city]" is a trait's detail; a tag's attributes hold "=".
    tag.includes(" ") && !tag.includes("=") ? tag : layoutOf(tag, closing, name),
  );
  if ((text.match(HTML_LAYOUT)?.length ?? 0) >= 2)
    text = text.replace(HTML, layoutOf).replace(/&(#?\w{1,8});/g, decodeEntity);
  // A break that a tag stands for merges with the line end beside it.
  return text
    .replaceAll("&nbsp;", " ")
    .replace(/<br ?\/?>/gi, "\v")
    .replace(/\n?\v(?:\n?\v)*\n?/g, "\n");
}

/** Removes Markdown and drawn rules from text whose spaces are already single. */
export function stripMarkdown(text: string): string {
  return text
    .replace(/^(?:> ?)+/gm, "")
    .replace(/^(?:[-=_*~|:+#. ]{3,}|```[a-z]{0,12})$\n?/gm, "")
    .replace(/^#{1,6} |(?<!#) #{1,6}$/gm, "")
    .replace(/^(?:\* |\*(?=[^*\d\s][^*\n]*$)|[-+] (?!\d))/gm, "• ")
    .replace(/\*(?<=[.)] ?\*) ?(?=[^*\n>]{2,60}>>)/g, " • ")
    .replace(/(!?)\[([^[\]\n]{0,100})\]\((?:https?:|[/#])[^()\s]{0,300}\)/g, (_all, image, label) =>
      image ? "" : label,
    )
    .replace(/\\([-+*_[\]().#|])/g, "$1")
    .replace(/\*{2,}|~~|`+|(?<![\w)] ?)\*|\*(?! ?\d)/g, "")
    .replace(/(?<![\wÀ-ÿ])_+|(?<!_)_{1,3}(?![\wÀ-ÿ])/g, "")
    .replace(/^\|+|(?<!\|)\|{1,3}$/gm, "");
}
