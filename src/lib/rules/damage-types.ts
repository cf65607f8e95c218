export const DAMAGE_TYPES = [
  'acid',
  'bludgeoning',
  'cold',
  'fire',
  'force',
  'lightning',
  'necrotic',
  'piercing',
  'poison',
  'psychic',
  'radiant',
  'slashing',
  'thunder',
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** A resistance, vulnerability or immunity. */
export interface Defense {
  kind: 'resistance' | 'vulnerability' | 'immunity';
  types: DamageType[];
  /** Words that limit it, such as "from nonmagical attacks". One that has them is left to the GM. */
  when: string | null;
}
