import { Working, type Ruling } from './ruling';
import { sizesLarger, TYPICAL, type Size } from './sizes';
import type { Edition, Table } from './table';
import { tidy } from './units';
import { distanceFlown } from './movement';
import { capital } from './words';

/** Pounds of carrying capacity for each point of Strength. */
export const CAPACITY_PER_STRENGTH: Record<Size, number> = {
  tiny: 7.5,
  small: 15,
  medium: 15,
  large: 30,
  huge: 60,
  gargantuan: 120,
};

export function capacity(size: Size, strength: number, table: Table): Ruling<number> {
  const w = new Working(table);
  const each = CAPACITY_PER_STRENGTH[size];
  const pounds = strength * each;
  w.step(
    `${capital(size)}, Strength ${strength} × ${w.weight(each)}: it carries ${w.weight(pounds)}.`,
    'srd',
  );
  return w.rule(pounds, w.weight(pounds));
}

export const canGrapple = (grappler: Size, target: Size): boolean =>
  sizesLarger(target, grappler) <= 1;

export const halvesSpeed = (carrier: Size, passenger: Size, edition: Edition): boolean =>
  sizesLarger(carrier, passenger) < 2 && !(edition === '2024' && passenger === 'tiny');

export interface CarryInput {
  size: Size;
  strength: number;
  speed: number;
  /** The carrier's own gear. */
  gear: number;
  targetSize: Size;
  /** The passenger, with its gear; `null` assumes a typical weight for its size. */
  targetWeight: number | null;
  /** It has the passenger already, so size no longer decides whether it can grapple. */
  held?: boolean;
}

export interface Carry {
  can: boolean;
  capacity: number;
  load: number;
  /** Its fly speed with the passenger; 0 if it cannot carry it. */
  speed: number;
}

export function carry(input: CarryInput, table: Table): Ruling<Carry> {
  const w = new Working(table);
  const { size, strength, gear, targetSize } = input;
  const most = w.include(capacity(size, strength, table));
  const targetWeight = input.targetWeight ?? TYPICAL[targetSize].weight;
  if (input.targetWeight === null)
    w.step(`Assumed: a ${capital(targetSize)} passenger of ${w.weight(targetWeight)}.`, 'ours');
  const load = tidy(gear + targetWeight);
  const cannot = (why: string): Ruling<Carry> =>
    w.rule({ can: false, capacity: most, load, speed: 0 }, 'Cannot carry', why, 'bad');

  w.step(
    `Its own gear, ${w.weight(gear)}, and the passenger with gear, ${w.weight(targetWeight)}, ` +
      `come to ${w.weight(load)}.`,
    'flying',
  );
  if (load > most) {
    w.step('Over capacity in the air, both fall, on the victim’s turn.', 'aerial', 'ours');
    return cannot(`${w.weight(load - most)} over its ${w.weight(most)}`);
  }
  if (!input.held && !canGrapple(size, targetSize)) {
    w.step('It can grapple a creature at most one size larger than itself.', 'srd');
    return cannot(`${capital(targetSize)} is too large to grapple`);
  }

  const halved = halvesSpeed(size, targetSize, table.edition);
  if (halved) {
    w.step('Carrying a creature halves its fly speed.', 'flying');
  } else {
    const small = sizesLarger(size, targetSize) >= 2 ? 'two or more sizes smaller' : 'Tiny';
    w.step(`The passenger is ${small}, so it keeps its full speed.`, 'srd', 'ours');
  }
  w.step('It carries one grappled creature at most.', 'flying');
  const speed = distanceFlown(input.speed, 'clear', halved);
  return w.rule(
    { can: true, capacity: most, load, speed },
    `Can carry, at ${w.length(speed)}`,
    `${w.weight(load)} of its ${w.weight(most)}${input.speed ? '' : ', but it cannot fly'}`,
    input.speed ? 'good' : 'warn',
  );
}
