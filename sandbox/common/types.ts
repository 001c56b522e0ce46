// A host handles documents, models and callbacks whose shapes only the loaded package knows, at run time.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Loose = any;

export type Data = Record<string, Loose>;
export type Generation = 13 | 14;
