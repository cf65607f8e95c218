import type { Duration } from '$lib/battle/effects/durations';
import { choice, count, optional, type Values } from '$lib/core/params';

const ENDS = {
  save: 'On a save',
  rounds: 'After rounds',
  start: 'Start of a turn',
  end: 'End of a turn',
};

export const DURATION_PARAMS = {
  ends: optional(choice('It ends', ['save', 'rounds', 'start', 'end'], 'save', (end) => ENDS[end])),
  rounds: count('Rounds', 1, { min: 1 }),
};

/** `whose` is the one whose turn ends it. */
export function toDuration(
  { ends, rounds }: Values<typeof DURATION_PARAMS>,
  whose: string,
): Duration | null {
  if (ends === 'start' || ends === 'end') return { kind: 'turn', edge: ends, of: whose };
  return ends === 'rounds' ? { kind: ends, rounds } : ends && { kind: ends };
}
