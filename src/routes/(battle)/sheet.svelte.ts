import type { Component, ComponentProps } from 'svelte';
import type { Action } from '$lib/battle/decide';
import type { LoggedRoll } from '$lib/format/stored';
import { formatDice, type Dice, type Roll } from '$lib/rules/dice';
import { Late } from '$lib/ui/late.svelte';
import { session } from './session.svelte';

type Sheets = typeof import('./sheets');
type Props = Record<string, unknown>;
/** A sheet that needs no props can be shown without any. */
type Given<P> = Record<never, never> extends P ? [P?] : [P];

export const sheets = new Late(() => import('./sheets'));
let wanted = $state.raw<{ name: keyof Sheets; props: Props } | null>(null);

/** Opens a sheet in place of any other. */
export function show<Name extends keyof Sheets>(
  name: Name,
  ...[props]: Given<ComponentProps<Sheets[Name]>>
): void {
  wanted = { name, props: props ?? {} };
}

export function close(): void {
  wanted = null;
}

/** Commits a sheet's action, and closes it. */
export function act(action: Action, rolls?: LoggedRoll[]): void {
  session.act(action, rolls);
  close();
}

export const logged = (dice: Dice, roll: Roll | null): LoggedRoll[] =>
  roll ? [{ dice: formatDice(dice), ...roll }] : [];

/** The props that name an entity, and where the battle keeps it. */
const SUBJECTS = { ship: 'ships', flyer: 'flyers', clock: 'clocks', prompt: 'prompts' } as const;

/**
 * The sheet that is wanted, with its subject as the battle has it now. It is `gone` if another tab
 * has removed that subject.
 */
export function openSheet(): {
  Sheet: Component<Props>;
  props: Props;
  key: object;
  gone: boolean;
} | null {
  if (!wanted || !sheets.module) return null;
  const props = { ...wanted.props };
  let gone = false;
  for (const [name, kind] of Object.entries(SUBJECTS)) {
    const subject = props[name] as { id: string } | null | undefined;
    const now = subject && session.row?.battle[kind][subject.id];
    if (now) props[name] = now;
    else if (subject) gone = true;
  }
  return { Sheet: sheets.module[wanted.name] as Component<Props>, props, key: wanted, gone };
}
