import type { Action } from '$lib/battle/decide';
import { savesSettled } from '$lib/offline/reload';
import { holdDrafts } from '$lib/ui/drafts';
import { session } from '$lib/app/session.svelte';
import type { SheetProps } from './sheet-props';

type Entity = { id: string } | null | undefined;
type Props = Record<string, unknown>;
/** A sheet that needs no props can be shown without any. */
type Given<P> = Record<never, never> extends P ? [P?] : [P];

let wanted = $state.raw<{ name: keyof SheetProps; props: Props } | null>(null);

/** Opens a sheet in place of any other. */
export function show<Name extends keyof SheetProps>(
  name: Name,
  ...[props]: Given<SheetProps[Name]>
): void {
  wanted = { name, props: props ?? {} };
}

export function close(): void {
  wanted = null;
}

/** Commits a sheet's action, and closes it. If the action is refused, a form keeps its typing. */
export function act(action: Action): void {
  const bringBackDrafts = holdDrafts();
  session.act(action);
  close();
  void savesSettled().then(() => session.refusal && bringBackDrafts());
}

/** The props that name an entity, and where the battle keeps it. */
const SUBJECTS = {
  ship: 'ships',
  creature: 'creatures',
  clock: 'clocks',
  prompt: 'prompts',
} as const;

/** The ids of the battle and of whatever in it the open sheet is about. */
export function sheetSubject(): string {
  const subjects = Object.keys(SUBJECTS).map((name) => wanted?.props[name] as Entity);
  return [session.row, ...subjects].map((subject) => subject?.id).join();
}

/**
 * The sheet that is wanted, with its subject as the battle has it now. It is `gone` if another tab
 * has removed that subject.
 */
export function openSheet(): {
  name: keyof SheetProps;
  props: Props;
  key: object;
  gone: boolean;
} | null {
  if (!wanted) return null;
  const props = { ...wanted.props };
  let gone = false;
  for (const [name, kind] of Object.entries(SUBJECTS)) {
    const subject = props[name] as Entity;
    const now = subject && session.row?.battle[kind][subject.id];
    if (now) props[name] = now;
    else if (subject) gone = true;
  }
  return { name: wanted.name, props, key: wanted, gone };
}
