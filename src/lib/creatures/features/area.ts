import { pattern } from './prose';
import type { Save } from './reading';

type Area = NonNullable<Save['area']>;

const FEET = String.raw`\b(\d{1,4})[- ]f(?:oo|ee)t`;
const OTHER = String.raw`(?:,? (?:and |by )?\d{1,4}[- ]f(?:oo|ee)t[- ]?(?:wide|high|tall))?`;

/** The first that matches is the area. */
const SHAPES: [Area['shape'], RegExp][] = [
  ['cone', pattern(`${FEET} cone`)],
  ['line', pattern(`${FEET}(?:[- ]long)?${OTHER} line`)],
  ['line', pattern(`\\bline [\\w ]{0,30}?${FEET} long`)],
  ['cylinder', pattern(`${FEET}[- ]radius${OTHER} cylinder`)],
  ['sphere', pattern(`${FEET}[- ]radius sphere`)],
  ['cube', pattern(`${FEET} cube`)],
  ['around', pattern(`${FEET}(?: emanation|[- ]radius)`)],
  ['around', pattern(`\\b(?:each|every|any|all) (?!of which)[^.]{0,80}?within ${FEET} of`)],
];

/** `text` is what comes before a save's outcome, and says who makes it. */
export function readArea(text: string): Area | null {
  if (!/\b(?:each|every|any|all)\b/i.test(text)) return null;
  for (const [shape, words] of SHAPES) {
    const length = Number(words.exec(text)?.[1]);
    if (!length) continue;
    return { shape: shape === 'around' && /\bpoint\b/.test(text) ? 'sphere' : shape, length };
  }
  return null;
}
