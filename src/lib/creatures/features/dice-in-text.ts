import type { Dice } from '$lib/core/dice';
import { parseDice } from '$lib/core/parse-dice';

/** "2d6 + 3". In "1d6 + 2nd" and "1d4 - 5-foot" the last number is not the dice's. */
export const DICE = String.raw`\d{0,3}d\d{1,3}(?: ?\+ ?\d{1,3}d\d{1,3}){0,5}(?: ?[-+−–] ?\d{1,6}(?!\w|-[a-z]))?`;

/** A "D20 Test" is a kind of roll, and not one to make. */
const IN_TEXT = new RegExp(String.raw`(\(${DICE}\)|\b${DICE}(?!\w| Test))`, 'i');

export interface Piece {
  text: string;
  /** `null` for words. */
  dice: Dice | null;
}

/** Splits any text into words and dice, which keep their brackets. The pieces, joined, are the text. */
export const splitDice = (text: string): Piece[] =>
  text
    .split(IN_TEXT)
    .map((piece, at) => {
      const parsed = at % 2 ? parseDice(piece.replace(/[()]/g, '')) : null;
      return { text: piece, dice: parsed?.ok ? parsed.value : null };
    })
    .filter((piece) => piece.text);
