export const abilityModifier = (score: number): number => Math.floor((score - 10) / 2);
