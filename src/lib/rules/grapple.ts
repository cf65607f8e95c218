/** A grapple in the air from first to last, as stages that lead to one another. */
import { carry, type CarryInput } from './carry';
import { attempt, escape, holdOn, odds, shakeOff, type AttemptInput } from './contests';
import { Working, type Ruling } from './ruling';
import { differGreatly } from './sizes';
import type { Edition, Table } from './table';
import { distanceFlown } from './movement';

export const STAGES = ['attempt', 'carry', 'escape', 'hold-on', 'cling', 'half', 'plunge'] as const;
export type Stage = (typeof STAGES)[number];

export const STAGE_NAMES: Record<Stage, string> = {
  attempt: 'Attempt',
  carry: 'Carry',
  escape: 'Break free',
  'hold-on': 'Hold on',
  cling: 'Reversed',
  half: 'Half speed',
  plunge: 'Both fall',
};

/** Something that may happen next: another stage, or a fall. */
export type Outcome = { name: string } & ({ stage: Stage } | { fall: 'alone' | 'pair' });

export interface GrappleInput extends AttemptInput, CarryInput {
  stage: Stage;
}

const leadsTo = <T>(ruling: Ruling<T>, ...value: Outcome[]): Ruling<Outcome[]> => ({
  ...ruling,
  value,
});

function cling({ size, targetSize }: GrappleInput, table: Table): Ruling<Outcome[]> {
  const w = new Working(table);
  w.step('The flyer is now the one grappled.', 'flying');
  w.step('The clinging creature chooses: the flyer goes on at half speed, or both fall.', 'flying');
  if (differGreatly(size, targetSize)) {
    w.step('They differ greatly in size. The rule ignores that, but you need not.', 'ours');
  }
  const choices: Outcome[] = [
    { name: 'Half speed', stage: 'half' },
    { name: 'Both fall', stage: 'plunge' },
  ];
  return w.rule(choices, 'The flyer is grappled', 'No roll: the clinging creature chooses', 'warn');
}

function half(input: GrappleInput, table: Table): Ruling<Outcome[]> {
  const w = new Working(table);
  const speed = w.length(distanceFlown(input.speed, 'clear', true));
  w.step(`The clinging creature allows half of ${w.length(input.speed)}: ${speed}.`, 'flying');
  const shaking = shakeOff(input, table);
  const chance = w.include(shaking);
  const next: Outcome[] = [
    { name: 'Loses its grip', fall: 'alone' },
    { name: 'Drags it down', stage: 'plunge' },
  ];
  return w.rule(
    next,
    `Flies on at ${speed}`,
    shaking.detail + odds(chance, 'shake it off'),
    'warn',
  );
}

function plunge(table: Table): Ruling<Outcome[]> {
  const w = new Working(table);
  w.step('The flyer’s speed is 0. Once they are falling it cannot break free.', 'flying');
  w.step(
    'They drop once a round, on the turn of the victim, which is the flyer.',
    'aerial',
    'ours',
  );
  w.step('The clinging creature may let go, which ends the fall for whichever can fly.', 'ours');
  const next: Outcome[] = [
    { name: 'They fall together', fall: 'pair' },
    { name: 'Clinger lets go', fall: 'alone' },
  ];
  return w.rule(next, 'Both fall', 'No roll: the flyer cannot break free', 'bad');
}

/** Every 2024 grapple has a DC, but only one that came with a hit replaces the house contests. */
export const usesDc = (stage: Stage, onHit: boolean, edition: Edition): boolean =>
  onHit || (edition === '2014' ? stage !== 'attempt' : stage === 'attempt' || stage === 'escape');

export function grapple(given: GrappleInput, table: Table): Ruling<Outcome[]> {
  const input = usesDc(given.stage, given.onHit, table.edition) ? given : { ...given, dc: null };
  switch (input.stage) {
    case 'attempt': {
      const tried = attempt(input, table);
      return tried.value
        ? leadsTo(tried, { name: 'It is grappled', stage: 'carry' })
        : leadsTo(tried);
    }
    case 'carry': {
      const carried = carry({ ...input, held: true }, table);
      const letGo: Outcome = { name: 'Carrier lets go', stage: 'hold-on' };
      return carried.value.can
        ? leadsTo(carried, letGo, { name: 'Passenger struggles', stage: 'escape' })
        : leadsTo(carried, letGo, { name: 'Both fall', fall: 'pair' });
    }
    case 'escape':
      return leadsTo(
        escape(input, table),
        { name: 'Breaks free', stage: 'hold-on' },
        { name: 'Still held', stage: 'carry' },
      );
    case 'hold-on':
      return leadsTo(
        holdOn(input, table),
        { name: 'Holds on', stage: 'cling' },
        { name: 'Passenger falls', fall: 'alone' },
      );
    case 'cling':
      return cling(input, table);
    case 'half':
      return half(input, table);
    case 'plunge':
      return plunge(table);
  }
}
