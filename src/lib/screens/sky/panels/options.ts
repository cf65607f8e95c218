/** The overrides that the attack and save panels share. */
import type { Resisting } from '$lib/battle/combat/dealing';
import { capital } from '$lib/core/words';
import { EDGES } from '$lib/rules/odds';

export const RESISTING: { value: Resisting; name: string }[] = [
  { value: 'block', name: 'As its block says' },
  { value: 'conditional', name: 'That, with any “if”' },
  { value: 'everything', name: 'All of it' },
  { value: 'nothing', name: 'None of it' },
];

export const EDGE_OPTIONS = EDGES.map((value) => ({ value, name: capital(value) }));

export const toggled = (chosen: readonly number[], at: number): number[] =>
  chosen.includes(at) ? chosen.filter((other) => other !== at) : [...chosen, at];
