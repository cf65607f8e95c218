import type { Battle } from '$lib/battle/battle';
import { conditionsOf, currentSpeed, flySpeed, isLoaded, windOn } from '$lib/battle/sky/flight';
import type { Flyer } from '$lib/battle/sky/flyer';
import { groupOf, passenger } from '$lib/battle/sky/groups';
import { athletics, physique, ladenWeight } from '$lib/creatures/numbers';
import type { RulingId } from '$lib/rules/catalogue';
import { isIncapacitated } from '$lib/rules/conditions';

type Link = Record<string, string | number | boolean | null>;

/** A calculator's link parameters for a creature as it stands. A missing number is left blank. */
export function situation(
  battle: Battle,
  flyer: Flyer,
  ruling: RulingId,
): Record<string, string | number> {
  const { scene } = battle;
  const { stats, altitude: height, magic } = flyer;
  const { size, hover, age } = stats;
  const { edition, fallRate, diagonals } = scene.rules;
  const group = groupOf(battle, flyer);
  const conditions = conditionsOf(flyer);
  const speed = flySpeed(flyer);
  const loaded = group.carrier.id === flyer.id && isLoaded(scene, group);
  const held = group.carrier.id === flyer.id ? passenger(group, 'held') : undefined;

  const strength: Link = { size, strength: stats.abilities.str, gear: stats.gear ?? 0 };
  const carry: Link = {
    ...strength,
    speed,
    ...(held && {
      'target-size': held.stats.size,
      'target-weight': ladenWeight(held.stats),
    }),
    edition,
  };
  const links: Partial<Record<RulingId, Link>> = {
    fall: {
      height,
      size,
      incapacitated: isIncapacitated(conditions),
      resistant: conditions.includes('petrified'),
      'fall-rate': fallRate,
      edition,
    },
    wind: {
      size,
      wind: scene.wind?.speed ?? 0,
      unit: scene.wind?.unit ?? 'mph',
      speed,
      loaded,
      'ignores-wind': stats.ignoresWind,
      edition,
    },
    stall: {
      speed: loaded ? currentSpeed(scene, group) : speed,
      age,
      size,
      moved: flyer.moved,
      bonus: athletics(stats),
      hover: hover || magic !== null,
    },
    drop: { height },
    aloft: {
      condition: conditions.join(','),
      hover,
      magic: magic ? (magic.caster === flyer.id ? 'own' : 'other') : 'none',
      'no-speed': stats.fly === 0,
      'no-air': scene.noAir,
      edition,
    },
    dive: { speed, height, wind: windOn(scene, flyer), loaded },
    grapple: {
      ...carry,
      stage: held ? 'carry' : 'attempt',
      bonus: athletics(stats),
      proficiency: stats.proficiency,
      height,
    },
    carry,
    hold: strength,
    room: { size, gap: flyer.gap, tall: physique(stats, 'height').value },
    distance: { up: height, diagonals },
  };
  const given = Object.entries(links[ruling] ?? {}).filter(([, value]) => value !== false);
  return Object.fromEntries(
    given.map(([name, value]) => [name, typeof value === 'number' ? value : String(value ?? '')]),
  );
}
