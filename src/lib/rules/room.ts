import { Working, type Ruling } from './ruling';
import type { Size } from './sizes';
import { physique } from './stats';
import type { Subject } from './subject';
import type { TableSettings } from './settings';
import { reaches, tidy } from '$lib/core/units';
import { capital } from '$lib/core/words';

export const SPACE: Record<Size, number> = {
  tiny: 2.5,
  small: 5,
  medium: 5,
  large: 10,
  huge: 15,
  gargantuan: 20,
};
export const HEADROOM = 3;

export interface RoomInput {
  size: Size;
  gap?: number | null;
  tall?: number | null;
  /** The room's smallest side. */
  room?: number | null;
}

export const roomInput = ({ stats, gap }: Subject): RoomInput => ({
  size: stats.size,
  gap,
  tall: physique(stats, 'height').value,
});

/** Whether the creature fits. Either is `null` where too little was given to tell. */
export interface Room {
  fitsGap: boolean | null;
  fitsRoom: boolean | null;
}

export const fitsGap = (size: Size, gap: number): boolean => reaches(gap, SPACE[size]);

/** How big a room must be, every way, for a creature of this height to fly in it. */
export const roomNeeded = (tall: number): number => tidy(tall * HEADROOM);

export function room(input: RoomInput, table: TableSettings): Ruling<Room> {
  const w = new Working(table);
  const { size, gap = null, tall = null, room: side = null } = input;
  const value: Room = { fitsGap: null, fitsRoom: null };
  const verdicts: string[] = [];

  w.step(`A ${capital(size)} creature’s space is ${w.length(SPACE[size])}.`, 'srd');
  if (gap !== null) {
    value.fitsGap = fitsGap(size, gap);
    verdicts.push(value.fitsGap ? 'Fits the gap' : 'Falls if it ends its turn in the gap');
    const outcome = value.fitsGap
      ? 'is wide enough'
      : 'is narrower. It may pass through, but falls at once if it ends its turn there, ' +
        'unless it holds on to something';
    w.step(`A gap of ${w.length(gap)} ${outcome}.`, 'aerial');
  }
  if (tall !== null) {
    const needed = roomNeeded(tall);
    w.step(
      `A room must measure ${HEADROOM} × ${w.length(tall)} = ${w.length(needed)} every way.`,
      'flying',
    );
    if (side !== null) {
      value.fitsRoom = reaches(side, needed);
      verdicts.push(value.fitsRoom ? 'Has headroom' : `Needs a room of ${w.length(needed)}`);
      const outcome = value.fitsRoom ? 'is enough' : 'grounds it';
      w.step(`Its smallest side, ${w.length(side)}, ${outcome}.`, 'flying');
    }
  }

  if (verdicts.length === 0) {
    return side === null
      ? w.rule(value, 'Give a gap or a room', 'A room also needs the creature’s height')
      : w.rule(value, 'Give its height', `A room must be ${HEADROOM} times that every way`);
  }
  if (side !== null && tall === null) verdicts.push('Give its height to test the room');
  return value.fitsGap === false || value.fitsRoom === false
    ? w.rule(value, 'Cannot fly', verdicts.join(' · '), 'bad')
    : w.rule(value, 'Can fly', verdicts.join(' · '), 'good');
}
