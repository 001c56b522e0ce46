/**
 * Numbers that tell a scene's namesakes apart. Nothing here needs Foundry. A number must give nothing away, so each
 * series counts only what players can tell: the tokens that show one name, or all those that show none. A copy that
 * players have never seen is in a series of the narrator's, and gets its number when it first shows.
 */

export interface Copy {
  /** The token that it was given to, since a pasted token brings its original's flags. */
  token: string;
  series: string;
  number: number;
}

export interface Piece {
  id: string;
  name: string;
  /** Players are not told its name, even in sight. */
  masked: boolean;
  hidden: boolean;
  copy?: Copy | null;
}

export const MASKED = "masked";

export const isUnseen = ({ series }: Pick<Copy, "series">): boolean => series.startsWith("unseen:");

const ownCopy = ({ id, copy }: Piece): Copy | undefined =>
  copy?.token === id && typeof copy.series === "string" && Number.isInteger(copy.number) && copy.number > 0
    ? copy
    : undefined;

function seriesOf(piece: Piece): string {
  const inSight = piece.masked ? MASKED : `named:${piece.name}`;
  return piece.hidden && ownCopy(piece)?.series !== inSight ? `unseen:${piece.name}` : inSight;
}

/** The copy of each token that needs one, by id. A token keeps the number it has for as long as it can. */
export function numberCopies(pieces: readonly Piece[]): Map<string, Copy> {
  const copies = new Map<string, Copy>();
  const shownNames = new Set(pieces.filter(({ hidden, masked }) => !hidden && !masked).map(({ name }) => name));
  for (const series of new Set(pieces.map(seriesOf))) {
    const members = pieces.filter((piece) => seriesOf(piece) === series);
    const name = members[0]?.name;
    const alike = isUnseen({ series }) ? pieces.filter((piece) => piece.name === name) : members;
    const taken = new Set<number>();
    const give = ({ id }: Piece, number: number | undefined): void => {
      if (!number || copies.has(id) || taken.has(number)) return;
      copies.set(id, { token: id, series, number });
      taken.add(number);
    };
    for (const piece of members) if (ownCopy(piece)?.series === series) give(piece, piece.copy?.number);
    if (alike.length < 2) continue;
    for (const piece of members) {
      const before = ownCopy(piece);
      if (before && !isUnseen(before)) give(piece, before.number);
    }
    for (const piece of members) {
      let next = Math.max(0, ...taken) + 1;
      while (series !== MASKED && shownNames.has(`${name} ${next}`)) next++;
      give(piece, next);
    }
  }
  return copies;
}

const letters = (number: number): string =>
  number ? letters(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26)) : "";

/** What follows the name: a number, or a letter for a copy that players have never seen. */
export const markOf = (copy: Copy): string => (isUnseen(copy) ? letters(copy.number) : String(copy.number));
