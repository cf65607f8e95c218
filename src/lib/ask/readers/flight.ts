import { athletics } from '$lib/creatures/numbers';
import { dive } from '$lib/rules/dive';
import { stall } from '$lib/rules/stall';
import { formatWind, wind, windEffect } from '$lib/rules/wind';
import { capital, signed } from '$lib/rules/words';
import { link, NEEDS_SIZE, type Reader } from '../reading';
import { Who } from '../who';

export const readWind: Reader = (q) => {
  if (!q.mentions('wind') && !q.gives('wind')) return null;
  const blowing = q.wind();
  const loaded = q.flag('loaded');
  const who = new Who(q);
  const [size, speed] = [who.size('flyer'), who.speed()];
  // Hovering is no protection, and changes nothing.
  q.has('hover', 'moved');
  if (!blowing) return 'Give the wind’s speed.';
  if (!size) return NEEDS_SIZE;

  const ignoresWind = who.stats?.ignoresWind;
  q.note(who.name, capital(size), formatWind(blowing), loaded && 'Halved by a passenger');
  const params = { size, wind: blowing.speed, unit: blowing.unit, speed, loaded };
  return {
    ruling: wind({ size, wind: blowing, speed, loaded, ignoresWind }, q.table),
    links: [link('wind', { ...params, 'ignores-wind': ignoresWind, edition: q.table.edition })],
    creature: who.creature,
  };
};

export const readStall: Reader = (q) => {
  if (!q.has('stall')) return null;
  const who = new Who(q);
  const moved = q.labelled('moved') ?? (q.flag('moved') === false ? 0 : undefined);
  const speed = moved === undefined && !who.creature ? q.labelled('speed') : who.speed();
  const bonus =
    q.labelled('bonus') ?? q.loose('Bonus', 'bonus') ?? (who.stats ? athletics(who.stats) : null);
  const hover = who.hovers() || q.has('spell', 'item');
  q.has('check', 'bonus');
  // With an age, size plays no part.
  const size = who.age ? 'medium' : who.size('flyer');
  if (!size) return NEEDS_SIZE;
  if (moved && speed === undefined) return 'Give its fly speed.';

  q.note(who.name, !who.age && capital(size), 'Stall', hover && 'Hovers, or magic holds it up');
  q.note(
    speed !== undefined && `Fly ${q.length(speed)}`,
    moved !== undefined && `Moved ${q.length(moved)}`,
  );
  q.note(bonus !== null && `Athletics ${signed(bonus)}`);
  if (moved === undefined && q.mentions('moved')) return 'Give the distance that it moved.';
  if (moved === undefined && !hover) q.assume('it moved less than half its speed');
  const input = {
    age: who.age ?? null,
    size,
    speed: speed ?? null,
    moved: moved ?? 0,
    bonus,
    hover,
  };
  return {
    ruling: stall(input, q.table),
    links: [
      link('stall', {
        ...input,
        size: who.stats?.size ?? size,
        speed: speed ?? '',
        bonus: bonus ?? '',
      }),
    ],
    creature: who.creature,
  };
};

export const readDive: Reader = (q) => {
  if (!q.has('dive')) return null;
  const loaded = q.flag('loaded');
  const who = new Who(q);
  const blowing = q.wind();
  const known = who.speed();
  // In "a dragon dives 300" the number is no fly speed.
  const speed = known ?? (who.given ? undefined : q.loose('Speed', 'length'));
  const height = q.height();
  const size = blowing && who.size('flyer');
  q.has('distance', 'speed', 'height');
  if (speed === undefined) return 'Give a fly speed, or a creature.';
  if (!blowing && q.mentions('wind')) return 'Give the wind’s speed.';
  if (blowing && !size) return NEEDS_SIZE;

  const effect = blowing && size ? windEffect(size, blowing, who.stats?.ignoresWind) : undefined;
  q.note(
    who.name,
    'Dive',
    `Fly ${q.length(speed)}`,
    height !== undefined && `From ${q.length(height)} up`,
  );
  q.note(blowing && `Wind ${formatWind(blowing)}`);
  if (known === undefined) q.assume(`${q.length(speed)} is its fly speed`);
  if (height !== undefined && !q.mentions('height', 'from'))
    q.assume(`${q.length(height)} is its height`);
  if (loaded) q.assume('the passenger is big enough to halve its speed');
  const input = { speed, height, wind: effect, loaded };
  return { ruling: dive(input, q.table), links: [link('dive', input)], creature: who.creature };
};
