/** The ways in, which load the rest when they are first used. */
type Paste = typeof import("./start.ts").pasteStatBlock;
type Copy = typeof import("../forum/copy.ts").copyForForum;

export const pasteStatBlock: Paste = async (...args) => (await import("./start.ts")).pasteStatBlock(...args);

export const copyForForum: Copy = async (...args) => (await import("../forum/copy.ts")).copyForForum(...args);
