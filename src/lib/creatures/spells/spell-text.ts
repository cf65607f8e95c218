import type { SpellText } from 'virtual:srd-spells';

export type { SpellText };

/** The SRD leaves out the wizard's name in "Melf's acid arrow". */
export const srdName = (name: string): string => name.toLowerCase().replace(/^\w+'s /, '');

/** Gives a way to look up a spell by name. The text is loaded when it is first wanted. */
export async function loadSpellTexts(): Promise<(name: string) => SpellText | undefined> {
  const texts = new Map((await import('virtual:srd-spells')).default);
  return (name) => texts.get(srdName(name));
}

const ROUNDS: Record<string, number> = { round: 1, minute: 10, hour: 600 };

/** "Up to 10 minutes" is 100. */
export function roundsOf({ duration }: SpellText): number | null {
  const [, count, unit = ''] = /(\d+) (round|minute|hour)/.exec(duration) ?? [];
  return count ? Number(count) * ROUNDS[unit]! : null;
}
