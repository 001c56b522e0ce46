/** Keeps the cards on screen current. Each knows what it shows and when it was drawn, so the log is never searched. */
import type { Card } from "#host/cards/card.ts";

/** One drawing of a card: in the log, popped out, or in a notification. */
export interface Drawing {
  readonly messageId: string;
  /** The value of `changeCount()` when it began. */
  drawnAt: number;
  /** What it shows: its message's id, actors' UUIDs, names, `CLOCK` and `EVERYTHING`. */
  shows: string[];
  refresh(always?: boolean): Promise<void>;
}

export const CLOCK = "clock";
export const EVERYTHING = "everything";

/** In milliseconds: changes this close together cause one redraw, and Foundry's own comes first. */
const BURST = 40;

export const onScreen = new Set<Drawing>();

const changedAt = new Map<string, number>();
let count = 0;
let sweep: Promise<void> | undefined;

export const changeCount = (): number => count;

const isStale = ({ shows, drawnAt }: Drawing): boolean => shows.some((key) => (changedAt.get(key) ?? 0) > drawnAt);

function sweepSoon(): void {
  sweep ??= new Promise((resolve) => setTimeout(resolve, BURST)).then(() => {
    sweep = undefined;
    for (const drawing of [...onScreen].filter(isStale)) void drawing.refresh();
  });
}

/** The redraw that is on its way, if a card on screen needs it. */
export const dueRedraw = (): Promise<void> | undefined => ([...onScreen].some(isStale) ? sweep : undefined);

/** Notes a change in something that cards may show. */
export function noteChange(key: string): void {
  changedAt.set(key, ++count);
  sweepSoon();
}

/** A drawing may reach the screen after what it shows has changed. */
export function enterScreen(drawing: Drawing): void {
  onScreen.add(drawing);
  if (isStale(drawing)) sweepSoon();
}

/** Draws a card again wherever this client shows it, for when it depends on more than its data and what it watches. */
export function redraw(card: Card): void {
  for (const drawing of onScreen) if (drawing.messageId === card.id) void drawing.refresh(true);
}
