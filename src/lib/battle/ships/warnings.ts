/** What a ship's own trouble means for an order that it is given. None of it forbids the order. */
import type { Basis } from '$lib/rules/ruling';
import { CRITICAL_RULES, type Critical } from '$lib/rules/ships/critical';
import { health, subsystemRule, type Subsystem } from '$lib/rules/ships/subsystems';
import { list } from '$lib/core/words';
import type { Ship } from './ship';
import { isOut } from './status';

export interface Warning {
  title: string;
  text?: string;
  tone: 'warn' | 'bad';
  basis?: Basis;
}

export const outWarnings = (ship: Ship): Warning[] =>
  isOut(ship)
    ? [{ title: `${ship.name} is ${ship.lost ? 'lost' : 'out of the fight'}.`, tone: 'bad' }]
    : [];

export function criticalWarning(result: Critical): Warning {
  const { name, effect } = CRITICAL_RULES[result];
  return { title: `${name}.`, text: effect, tone: 'warn', basis: 'airship' };
}

/** What follows from a subsystem's damage. It is `null` while the subsystem is sound. */
export function damageWarning(ship: Ship, system: Subsystem): Warning | null {
  const state = health(ship.systems[system]);
  if (state === 'sound') return null;
  const rule = subsystemRule(system, ship.vessel.surface);
  const tone = state === 'failed' ? 'bad' : 'warn';
  return { title: `${rule.name} ${state}.`, text: rule[state], tone, basis: 'airship' };
}

/** A stopgap lifts the effect of a failure, so there is nothing to warn of while one holds. */
export const subsystemWarnings = (ship: Ship, systems: readonly Subsystem[]): Warning[] =>
  systems
    .filter((system) => !ship.systems[system].stopgap)
    .flatMap((system) => damageWarning(ship, system) ?? []);

/** Stores and faults are named by the GM, so only the GM knows which of them matter. */
export function supplyWarnings({ depleted, miscalibrated }: Ship): Warning[] {
  const warn = (trouble: string, marks: string[]): Warning[] =>
    marks.length ? [{ title: `${trouble}: ${list(marks)}.`, tone: 'warn', basis: 'gm' }] : [];
  return [...warn('Run out', depleted), ...warn('Miscalibrated', miscalibrated)];
}
