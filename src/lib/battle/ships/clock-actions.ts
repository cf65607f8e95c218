import { TROUBLE_RULES } from '$lib/rules/ships/trouble';
import { refuse, type Fight } from '../fight';
import type { Call } from '../lookup';
import { clockFace, isFull, type Clock } from './clock';
import { clockName, startClock, advance, type ClockDetails } from './ticking';

/** The GM's numbers for a hazard or a descent are offered again for the next one. */
function rememberCalls(fight: Fight, { kind, length, rate }: Clock): void {
  const remember = (call: Call, value: number | null): void => {
    if (value) fight.battle.calls[call] = value;
  };
  if (kind === 'hazard') remember('hazard-length', length);
  if (kind === 'descent') remember(rate ? 'descent-rate' : 'descent-length', rate || length);
}

export function addClock(fight: Fight, { clock: details }: { clock: ClockDetails }): string {
  const clock = startClock(fight, details);
  rememberCalls(fight, clock);
  fight.say(`${clockName(fight, clock)} starts: ${clockFace(clock)}.`);
  return `Add ${clock.name}`;
}

export type ClockEdit = Partial<
  Pick<Clock, 'name' | 'length' | 'filled' | 'perRound' | 'cause' | 'rate'>
>;

export function editClock(
  fight: Fight,
  { clock: id, edit }: { clock: string; edit: ClockEdit },
): string {
  const clock = Object.assign(fight.clock(id), edit);
  clock.filled = Math.min(clock.filled, clock.rate ? Infinity : (clock.length ?? Infinity));
  rememberCalls(fight, clock);
  const state = clock.rate ? `${fight.length(clock.rate)} a round` : clockFace(clock);
  fight.say(`${clockName(fight, clock)}: ${state}.`);
  return `Edit ${clock.name}`;
}

export function advanceClock(fight: Fight, { clock: id }: { clock: string }): string {
  const clock = fight.clock(id);
  if (isFull(clock)) refuse(`${clock.name} is already full.`);
  advance(fight, clock);
  return `${clock.name} +1`;
}

/** A hazard is resolved by the remedy for its cause, which does no other work. */
export function endClock(fight: Fight, { clock: id }: { clock: string }): string {
  const clock = fight.clock(id);
  const remedy = clock.cause && TROUBLE_RULES[clock.cause].remedy;
  fight.say(`${clockName(fight, clock)} ${remedy ? `is resolved: ${remedy}` : 'ends'}.`);
  delete fight.battle.clocks[id];
  return `End ${clock.name}`;
}
