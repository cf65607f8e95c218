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

export const toggled = <T>(chosen: readonly T[], one: T): T[] =>
  chosen.includes(one) ? chosen.filter((other) => other !== one) : [...chosen, one];
