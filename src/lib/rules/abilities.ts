export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

export const abilityModifier = (score: number): number => Math.floor((score - 10) / 2);
