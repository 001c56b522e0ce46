/** The ways in, which load the rest when they are first used. */
type Paste = typeof import("./start.ts").pasteStatBlock;
type Powers = typeof import("./powers/start.ts").pastePowers;
type Copy = typeof import("../forum/copy.ts").copyForForum;

export const pasteStatBlock: Paste = async (...args) => (await import("./start.ts")).pasteStatBlock(...args);

export const pastePowers: Powers = async (...args) => (await import("./powers/start.ts")).pastePowers(...args);

export const copyForForum: Copy = async (...args) => (await import("../forum/copy.ts")).copyForForum(...args);
