import { isShip } from '$lib/battle/lookup';
import { stem } from '$lib/battle/names';
import type { Ship } from '$lib/battle/ships/ship';
import type { Flyer } from '$lib/battle/sky/flyer';
import { inTurns, type Survey } from '$lib/battle/sky/survey';
import type { Mark, Span } from '$lib/ui/pictures/tape';
import { ICONS } from '$lib/ui/icons';
import { FIGHT_ICONS } from '$lib/ui/fight-icons';

/** A long fall is ticked for its next few turns, and where it lands. */
const MOST_TICKS = 2;

/** Puts marks of a kind together, as "Marine ×6", so that a crowd takes one line. */
function gather(marks: (Mark & { suffix?: string })[]): Mark[] {
  const crowds = new Map<string, (typeof marks)[number][]>();
  for (const mark of marks) {
    const key = [
      mark.altitude,
      stem(mark.text),
      mark.suffix,
      mark.tone,
      mark.icon,
      mark.active,
    ].join('|');
    if (!crowds.get(key)?.push(mark)) crowds.set(key, [mark]);
  }
  return [...crowds.values()].map((crowd) => {
    const { suffix = '', ...mark } = crowd[0]!;
    return {
      ...mark,
      text: (crowd.length > 1 ? `${stem(mark.text)} ×${crowd.length}` : mark.text) + suffix,
    };
  });
}

/** Everyone at their altitude, and each fall as a plumb line ticked by turn. */
export function tapeMarks(
  everyone: readonly (Ship | Flyer)[],
  surveys: Record<string, Pick<Survey, 'falling'>>,
  active: string | undefined,
): { marks: Mark[]; plumbs: Span[] } {
  const here: Mark[] = [];
  const ticks: (Mark & { suffix: string })[] = [];
  const plumbs: Span[] = [];
  for (const one of everyone) {
    const { id, name: text, altitude } = one;
    const falling = surveys[id]?.falling;
    const inDanger = isShip(one) ? one.adrift : falling || one.fall;
    const icon = isShip(one)
      ? ICONS.ship
      : one.stats.fly === 0 && !one.magic
        ? FIGHT_ICONS.walker
        : ICONS.sky;
    const tone = inDanger ? 'bad' : one.side === 'party' ? 'good' : 'plain';
    here.push({ altitude, text, icon, tone, active: id === active });
    if (!falling) continue;

    const { altitudes, lands } = falling;
    const floor = altitudes.at(-1) ?? altitude;
    plumbs.push({ from: altitude, to: floor, tone: 'bad' });
    altitudes
      .slice(0, Math.min(MOST_TICKS, altitudes.length - Number(lands)))
      .forEach((altitude, turn) => {
        ticks.push({ altitude, text, suffix: `, ${inTurns(turn + 1)}`, minor: true });
      });
    if (!lands) continue;
    ticks.push({
      altitude: floor,
      text,
      suffix: ` lands ${inTurns(altitudes.length)}`,
      minor: true,
      tone: 'bad',
    });
  }
  return { marks: gather([...here, ...ticks]), plumbs };
}
