import { DROP, RANGE_BANDS } from '$lib/rules/dropped-object';
import type { Span } from '$lib/ui/pictures/tape';

/** How much of the top band shows, even above a low drop. */
const LEAST_BEYOND = 20;

/** The attack's range bands on the tape, from the top down. */
export const rangeBands = (height: number): Span[] => [
  {
    from: Math.max(height, DROP.longRange + LEAST_BEYOND),
    to: DROP.longRange,
    tone: 'bad',
    text: RANGE_BANDS.beyond,
  },
  { from: DROP.longRange, to: DROP.normalRange, tone: 'warn', text: RANGE_BANDS.long },
  { from: DROP.normalRange, to: 0, tone: 'good', text: RANGE_BANDS.normal },
];
