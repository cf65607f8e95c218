import { TROUBLE_RULES } from '$lib/rules/ships/trouble';
import { refuse, type BattleDraft } from '../draft';
import { asAdded } from '../lookup';
import { clockFace, isFull, isPaused, type Clock } from './clock';
import { sinks } from './status';
import { clockName, startClock, advance, type ClockDetails } from './ticking';

function sayState(draft: BattleDraft, clock: Clock): void {
  const state = clock.rate ? `${draft.length(clock.rate)} a round` : clockFace(clock);
  draft.say(`${clockName(draft, clock)}: ${state}${isPaused(clock) ? ', paused' : ''}.`);
}

/** The GM gives a rate or a length once: for the clocks that wait for it now, and for later ones. */
function shareCall(draft: BattleDraft, given: Clock): void {
  const { battle } = draft;
  const { kind, rate, length } = given;
  if (kind === 'plain' || !(rate || length)) return;
  if (rate) battle.calls['descent-rate'] = rate;
  else if (length) battle.calls[`${kind}-length`] = length;

  for (const clock of asAdded(battle.clocks)) {
    const waits = clock.rate === null && clock.length === null;
    if (!waits || clock.kind !== kind || sinks(battle, clock) !== sinks(battle, given)) continue;
    if (rate) clock.rate = rate;
    else if (length && clock.filled < length) clock.length = length;
    else continue;
    sayState(draft, clock);
  }
}

export function addClock(draft: BattleDraft, { clock: details }: { clock: ClockDetails }): string {
  const clock = startClock(draft, details);
  draft.say(`${clockName(draft, clock)} starts: ${clockFace(clock)}.`);
  shareCall(draft, clock);
  return `Add ${clock.name}`;
}

type ClockEdit = Partial<Pick<Clock, 'name' | 'length' | 'filled' | 'perRound' | 'cause' | 'rate'>>;

export function editClock(
  draft: BattleDraft,
  { clock: id, edit }: { clock: string; edit: ClockEdit },
): string {
  const was = { ...draft.clock(id) };
  const clock = Object.assign(draft.clock(id), edit);
  clock.filled = Math.min(clock.filled, clock.rate ? Infinity : (clock.length ?? Infinity));
  sayState(draft, clock);
  const isNewCall = clock.rate ? clock.rate !== was.rate : clock.length !== was.length;
  if (isNewCall) shareCall(draft, clock);
  if (isPaused(clock) === isPaused(was)) return `Edit ${clock.name}`;
  return `${isPaused(clock) ? 'Pause' : 'Resume'} ${clock.name}`;
}

export function advanceClock(draft: BattleDraft, { clock: id }: { clock: string }): string {
  const clock = draft.clock(id);
  if (isFull(clock)) refuse(`${clock.name} is already full.`);
  advance(draft, clock);
  return `${clock.name} +1`;
}

/** A hazard may be `remedied`, by the remedy for its cause, which does no other work. */
export function endClock(
  draft: BattleDraft,
  { clock: id, remedied = false }: { clock: string; remedied?: boolean },
): string {
  const clock = draft.clock(id);
  if (clock.kind === 'descent')
    refuse(`${clock.name} lasts as long as its cause. It can be paused.`);
  const remedy = remedied && clock.cause && TROUBLE_RULES[clock.cause].remedy;
  draft.say(`${clockName(draft, clock)} ${remedy ? `is resolved: ${remedy}` : 'ends'}.`);
  delete draft.battle.clocks[id];
  return `End ${clock.name}`;
}
