/** Answers a question that is only a name, with all the numbers of that creature or vessel. */
import type { LibraryCreature } from '$lib/creatures/library-creature';
import { describeFlight } from '$lib/creatures/describe';
import { linkTo } from '$lib/rules/calculators/link';
import { SHIP_SPEED } from '$lib/rules/calculators/ship-speed';
import { usualWindUnit } from '$lib/core/units';
import { capacity } from '$lib/rules/capacity';
import { CONDITIONS } from '$lib/rules/conditions';
import { dive, diveInput } from '$lib/rules/dive';
import { hold } from '$lib/rules/hold';
import { windLimits } from '$lib/rules/movement';
import { SPACE } from '$lib/rules/room';
import { Working } from '$lib/rules/ruling';
import { shipSpeed } from '$lib/rules/ships/speed';
import { shares, SUBSYSTEM_RULES, SUBSYSTEMS } from '$lib/rules/ships/subsystems';
import { stall, stallInput } from '$lib/rules/stall';
import { isWalker, physique } from '$lib/rules/stats';
import { has, subjectOf } from '$lib/rules/subject';
import { formatWind } from '$lib/rules/wind';
import { formatNumber, list } from '$lib/core/words';
import type { Reader } from '../reading';
import { vesselIn } from './ships';

const CALCULATORS = ['wind', 'stall', 'dive', 'carry', 'grapple', 'aloft'] as const;

function explainFlight(w: Working, { stats }: LibraryCreature): void {
  const { size, hover, ignoresWind } = stats;
  const subject = subjectOf(stats);
  const unit = usualWindUnit(w.table.units);
  const [difficult, stopped] = Object.values(windLimits(size, unit)).map((speed) =>
    formatWind({ speed, unit }),
  );
  const inWind = ignoresWind
    ? 'it ignores it'
    : `difficult above ${difficult}, no movement above ${stopped}`;
  w.step(`Wind: ${inWind}.`, 'aerial');

  const stalled = stall(stallInput(subject, w.table), w.table);
  w.step(`Stall: ${stalled.headline}. ${stalled.detail}.`, hover ? 'srd' : 'aerial', 'ours');
  const diving = diveInput(subject, w.table);
  if (has(diving, 'speed')) w.step(`Dive: up to ${dive(diving, w.table).headline}.`, 'aerial');
  w.step(`Needs a gap of ${w.length(SPACE[size])} to end its turn in.`, 'aerial', 'srd');
}

export const readCreature: Reader = (q) => {
  // A name that is a vessel's too, such as a Banshee in the library, gives both readings.
  const creature = q.take(({ names }) => names)?.names?.creatures[0];
  if (!creature) return null;
  const { stats } = creature;
  q.has(
    'stats',
    'speed',
    'hover',
    'strength',
    'weight',
    'tall',
    stats.size,
    ...(stats.age ? [stats.age] : []),
  );
  if (q.has('immune')) q.has(...CONDITIONS);

  const w = new Working(q.table);
  const strength = stats.abilities.str;
  if (!isWalker(stats)) explainFlight(w, creature);
  if (strength !== null) {
    const most = capacity(stats.size, strength, w.table).headline;
    const { perLimb } = hold({ size: stats.size, strength, gear: 0 }, w.table).value;
    w.step(
      `Strength ${strength}: carries ${most}, and holds ${w.weight(perLimb)} a limb.`,
      'srd',
      'flying',
    );
  }
  const [height, weight] = [physique(stats, 'height'), physique(stats, 'weight')];
  const typical = height.assumed || weight.assumed;
  w.step(
    `${typical ? 'Taken to be' : 'It is'} ${w.length(height.value)} tall and ${w.weight(weight.value)}.`,
    typical ? 'ours' : 'gm',
  );
  const immunities = stats.immunities.length ? list(stats.immunities) : 'none';
  w.step(`Condition immunities: ${immunities}.`, creature.id.startsWith('srd:') ? 'srd' : 'gm');

  q.note(creature.name, creature.source ?? 'Yours');
  const detail = [
    describeFlight(stats, w.table.units),
    q.mentions('hover') && !stats.hover && 'does not hover',
    stats.walk !== null && `walk ${q.length(stats.walk)}`,
    stats.ac !== null && `AC ${stats.ac}`,
    stats.hp !== null && `${formatNumber(stats.hp)} HP`,
  ];
  const ruling = w.rule(creature, creature.name, detail.filter(Boolean).join(' · '));
  return { ruling, links: CALCULATORS.map((id) => ({ id, params: {} })), creature };
};

export const readVessel: Reader = (q) => {
  const vessel = vesselIn(q);
  if (!vessel) return null;
  q.has('stats');
  const { name, role, ac, hp, topSpeed, broadside } = vessel;
  q.note(role);

  const w = new Working(q.table);
  const split = SUBSYSTEMS.map((system) => `${SUBSYSTEM_RULES[system].name} ${shares(hp)[system]}`);
  const speed = shipSpeed({ knots: topSpeed }, w.table);
  w.step(`Subsystem HP: ${split.join(', ')}.`, 'airship', 'ours');
  w.step(`At top speed: ${speed.headline}, or ${speed.detail}.`, 'airship', 'ours');
  w.step(`Its Broadside, ${broadside}, is all the damage of one attack.`, 'airship');
  const detail = `AC ${ac} · ${formatNumber(hp)} HP · ${topSpeed} kt · Broadside ${broadside}`;
  return {
    ruling: w.rule(vessel, name, detail),
    links: [linkTo(SHIP_SPEED, { knots: topSpeed }, q.table)],
  };
};
