export const abilityModifier = (score: number): number => Math.floor((score - 10) / 2);

export const ABILITY_NAMES = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
} as const;
export type Ability = keyof typeof ABILITY_NAMES;
