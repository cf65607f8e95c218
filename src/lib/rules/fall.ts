import { dropOnce, featherLasts, FEATHER_FALL, RATES, type Descent } from './descent';
import { HARD_LANDING, landing, type Landing, type Softening } from './landing';
import { Working, type Ruling } from './ruling';
import type { Size } from './sizes';
import type { FallRate, TableSettings } from './settings';
import { tidy } from '$lib/core/units';
import { formatNumber, plural } from '$lib/core/words';

export interface FallInput {
  height: number;
  /** The faller's size, which its link keeps for a landing on a creature. */
  size?: Size;
  /** The height at which feather fall is cast, if it is. */
  featherAt?: number | null;
  /** The drops left to a feather fall that was cast earlier. */
  featherLeft?: number | null;
  /** For one that is carried: the turns left to its own feather fall, which does not slow it. */
  passengerFeather?: number | null;
  /** Given for a fall in progress: how far it has come that counts towards damage. */
  fallen?: number | null;
  /** No save could end the fall: it has no cause to save against, or cannot fly. */
  noSave?: boolean;
  /** A grappled pair, falling together. */
  pair?: boolean;
  softening?: Softening;
}

export interface Drop {
  /** The faller's turn on which it comes; 0 is at once. */
  turn: number;
  height: number;
  feathered: boolean;
  /** Whether the faller's end-of-turn save comes before it lands. */
  save: boolean;
}

export interface FallOutcome extends Landing {
  drops: Drop[];
  turn: number;
  saves: number;
}

export const turnName = (turn: number): string =>
  turn === 0 ? 'at once' : `on turn ${formatNumber(turn)}`;

function timeline(input: FallInput, rate: FallRate): { drops: Drop[]; from: number } {
  const drops: Drop[] = [];
  const { height, fallen = null } = input;
  let now: Descent = { height, from: tidy(height + (fallen ?? 0)), feather: 0 };
  let castAt = input.featherAt ?? null;
  let turn = RATES[rate].atOnce && fallen === null ? 0 : 1;
  while (now.height > 0) {
    if (castAt !== null && now.height <= castAt) {
      now = { ...now, feather: input.featherLeft ?? FEATHER_FALL.rounds };
      castAt = null;
      turn = Math.max(turn, 1);
    }
    const feathered = now.feather > 0;
    now = dropOnce(now, rate);
    if (castAt !== null && now.height <= castAt) now = { ...now, height: castAt, from: castAt };
    const savesFirst = !feathered && RATES[rate].edge === 'end';
    const save = !input.noSave && turn > 0 && (now.height > 0 || savesFirst);
    drops.push({ turn: turn++, height: now.height, feathered, save });
  }
  return { drops, from: now.from };
}

function explainRate(w: Working): void {
  const rate = w.table.fallRate;
  const feet = w.length(RATES[rate].feet);
  switch (rate) {
    case '600':
      return w.step(`It drops ${feet} at the start of each of its turns.`, 'aerial');
    case '500':
      return w.step(
        `It drops ${feet} at once, then ${feet} at the end of each of its turns, after any save.`,
        'optional',
        'ours',
      );
    case 'instant':
      return w.step('It drops the whole way at once.', 'srd');
  }
}

function explainFeather(w: Working, input: FallInput, castAt: number, from: number): void {
  const each = `${w.length(FEATHER_FALL.feet)} a turn`;
  const cast = w.length(Math.min(castAt, input.height));
  if (input.featherLeft) {
    w.step(`Feather fall has ${plural(input.featherLeft, 'turn')} left, at ${each}.`, 'srd');
  } else {
    w.step(`Feather fall, cast at ${cast}: ${each} for ${FEATHER_FALL.rounds} turns.`, 'srd');
  }
  if (from > 0) w.step(`It ends at ${w.length(from)}, and damage counts from there.`, 'ours');
}

function explainSaves(w: Working, saves: number, turn: number, underway: boolean): void {
  const when = underway ? 'between its next drop and its landing' : 'before it lands';
  if (saves > 0) {
    w.step(
      `If the cause allows a save, it has ${plural(saves, 'save')} ${when}. Once a save ` +
        'or an ally ends the cause, a creature that can fly catches itself, unhurt.',
      'aerial',
    );
  } else if (turn > 0) {
    w.step('It lands before it can save. Only an ally can end the cause in time.', 'aerial');
  }
}

export function fall(input: FallInput, table: TableSettings): Ruling<FallOutcome> {
  const w = new Working(table);
  const { height, featherAt = null, fallen = null, pair, softening = HARD_LANDING } = input;
  const { drops, from } = timeline(input, table.fallRate);
  const turn = drops.at(-1)?.turn ?? 0;
  const saves = drops.filter((drop) => drop.save).length;

  if (fallen !== null) {
    const sofar = fallen ? `has fallen ${w.length(fallen)} so far` : 'is falling already';
    w.step(`It ${sofar}, with ${w.length(height)} to go. Its next drop is turn 1.`, 'ours');
  }
  const driftsFirst = drops[0]?.feathered;
  if (!driftsFirst) explainRate(w);
  if (pair) {
    w.step('The pair drops once a round, on the victim’s turn. Each takes the damage.', 'aerial');
  }
  if (featherAt !== null) explainFeather(w, input, featherAt, from);
  if (driftsFirst && from > 0) explainRate(w);
  if (!input.noSave) explainSaves(w, saves, turn, fallen !== null);
  if (turn > 1) w.step('After a drop it keeps whatever actions its conditions allow.', 'ours');
  if ((drops.length > 1 || fallen) && featherAt === null)
    w.step('Damage counts the whole fall.', 'ours');

  const spared = featherLasts(input.passengerFeather ?? -1, drops.length);
  if (spared) w.step('It comes down with its carrier, and its own feather fall spares it.', 'ours');

  const landed = landing(spared ? 0 : from, softening, table);
  const value = { ...w.include(landed), drops, turn, saves };
  if (value.dice.terms.length > 0) {
    return w.rule(value, `${landed.headline} ${turnName(turn)}`, landed.detail, landed.tone);
  }
  const detail = height > 0 ? `Lands unhurt ${turnName(turn)}` : 'It is already down';
  return w.rule(value, landed.headline, detail, landed.tone);
}
