import { formatLength, formatWeight, type Units } from '$lib/core/units';
import { airships } from './airships';
import { attacks } from './attacks';
import { carrying } from './carrying';
import { effects } from './effects';
import type { BookEntry, Measures } from './entry';
import { eterlumin } from './eterlumin';
import { falling } from './falling';
import { flying } from './flying';
import { general } from './general';
import { hitPoints } from './hit-points';
import { mounts } from './mounts';
import { stayingUp } from './staying-up';
import { turns } from './turns';

export interface Chapter {
  title: string;
  entries: BookEntry[];
}

const CHAPTERS: [title: string, write: (measures: Measures) => BookEntry[]][] = [
  ['Falling', (measures) => [...falling(measures), ...stayingUp(measures)]],
  ['Flying', flying],
  ['Grappling and carrying', carrying],
  ['The fight', (measures) => [...turns(), ...attacks(measures), ...hitPoints(), ...mounts()]],
  ['Spells and effects', effects],
  ['Airships', airships],
  ['Trouble aboard', eterlumin],
  ['At the table', general],
];

/** Every rule that Aloft applies, with the numbers that the rulings use. */
export function book(units: Units): Chapter[] {
  const measures: Measures = {
    units,
    length: (feet) => formatLength(feet, units),
    weight: (pounds) => formatWeight(pounds, units),
  };
  return CHAPTERS.map(([title, write]) => ({ title, entries: write(measures) }));
}
