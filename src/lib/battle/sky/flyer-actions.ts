/** Flyers joining the battle, and what befalls them: conditions, damage and magic. */
import { dequal } from 'dequal/lite';
import type { Stats } from '$lib/creatures/creature';
import { concentrationDc } from '$lib/rules/concentration';
import type { Condition } from '$lib/rules/conditions';
import { capital, formatNumber, list } from '$lib/rules/words';
import type { Side } from '../combatant';
import { identify, type Identity } from '../common-actions';
import { refuse, type Fight } from '../fight';
import { isActing, usualAltitude } from '../lookup';
import { conditionsOf, grounding, heldUpBy } from './flight';
import type { Ending, Flyer } from './flyer';
import { endMagic, incapacitated } from './holds';
import { raise } from './prompting';

interface Arrival {
  creatures: { id: string; name: string; stats: Stats; side?: Side }[];
  /** With none given, those that can fly start at the `usualAltitude`, and the rest on the ground. */
  altitude?: number | null;
  /** A ship that they start aboard. */
  aboard?: string | null;
}

export function addFlyers(
  fight: Fight,
  { creatures, altitude = null, aboard = null }: Arrival,
): string {
  const { battle, table } = fight;
  const usual = usualAltitude(battle);
  const flyers = creatures.map(({ id, name, stats, side = 'neutral' }) => {
    const [first, second] = creatures.filter((other) => other.name === name);
    const flyer: Flyer = {
      ...fight.newcomer(id, name),
      side,
      stats: structuredClone(stats),
      crowd: first && second ? first.id : null,
      hp: stats.hp,
      conditions: [],
      magic: null,
      on: aboard ? { kind: 'deck', id: fight.ship(aboard).id } : null,
      fall: null,
      feather: 0,
      moved: 0,
      gap: null,
      inGale: false,
      keptAloft: false,
    };
    flyer.altitude = altitude ?? (grounding(battle.scene, flyer, table) ? 0 : usual);
    return (battle.flyers[id] = flyer);
  });
  const names = flyers.map(({ name }) => name);
  const start = aboard ? 0 : (altitude ?? usual);
  const where =
    start && flyers.every((one) => one.altitude === start) ? ` at ${fight.length(start)}` : '';
  fight.say(`${list(names)} ${names.length > 1 ? 'join' : 'joins'} the battle${where}.`);
  return `Add ${names.length > 1 ? `${names.length} flyers` : names[0]}`;
}

export function editFlyer(
  fight: Fight,
  { flyer: id, identity, stats }: { flyer: string; identity?: Identity; stats: Stats },
): string {
  const flyer = fight.flyer(id);
  const label = identify(fight, { id, ...identity });
  const wounds = (flyer.stats.hp ?? 0) - (flyer.hp ?? 0);
  if (!dequal(stats, flyer.stats)) fight.say(`${flyer.name}’s numbers are changed.`);
  flyer.stats = stats;
  flyer.hp = stats.hp === null ? null : Math.max(0, stats.hp - wounds);
  return label;
}

/** How long a condition lasts, as the GM says it. */
export type Duration =
  | { kind: 'save' }
  | { kind: 'rounds'; rounds: number }
  | { kind: 'turn'; edge: 'start' | 'end'; of: string };

function ending(fight: Fight, duration: Duration): Ending {
  const { round, tick, turn } = fight.battle.scene;
  switch (duration.kind) {
    case 'save':
      return duration;
    case 'rounds':
      return { kind: 'rounds', round: round + duration.rounds, of: turn?.of ?? null };
    case 'turn':
      return { ...duration, of: fight.combatant(duration.of).id, after: tick };
  }
}

export function addCondition(
  fight: Fight,
  { flyer: id, condition, lasts }: { flyer: string; condition: Condition; lasts?: Duration | null },
): string {
  const flyer = fight.flyer(id);
  const others = flyer.conditions.filter(({ name }) => name !== condition);
  flyer.conditions = [...others, { name: condition, ends: lasts ? ending(fight, lasts) : null }];
  const immune = flyer.stats.immunities.includes(condition) ? ', though it is immune' : '';
  fight.say(`${flyer.name} ${condition === 'exhaustion' ? 'has' : 'is'} ${condition}${immune}.`);
  if (lasts?.kind === 'save' && isActing(fight.battle.scene, id)) {
    raise(fight, flyer, { kind: 'save', condition });
  }
  return capital(condition);
}

export function endCondition(
  fight: Fight,
  { flyer: id, condition }: { flyer: string; condition: Condition },
): string {
  const flyer = fight.flyer(id);
  flyer.conditions = flyer.conditions.filter(({ name }) => name !== condition);
  fight.say(
    `${flyer.name} ${condition === 'exhaustion' ? 'no longer has' : 'is no longer'} ${condition}.`,
  );
  return `End ${condition}`;
}

/** Works for a creature whose HP is not kept, too: the damage may still call for a save. */
export function hurt(
  fight: Fight,
  { flyer: id, amount }: { flyer: string; amount: number },
): string {
  const flyer = fight.flyer(id);
  if (flyer.hp !== null) flyer.hp = Math.max(0, flyer.hp - amount);
  const left = flyer.hp === null ? '' : `, and has ${formatNumber(flyer.hp)} HP`;
  fight.say(`${flyer.name} takes ${formatNumber(amount)}${left}.`);
  if (amount > 0 && heldUpBy(fight.battle, flyer).length > 0) {
    raise(fight, flyer, {
      kind: 'concentration',
      dc: concentrationDc(amount, fight.table.edition),
    });
  }
  if (amount > 0) raise(fight, flyer, { kind: 'down' });
  return `${flyer.name} −${formatNumber(amount)}`;
}

export function heal(
  fight: Fight,
  { flyer: id, amount }: { flyer: string; amount: number },
): string {
  const flyer = fight.flyer(id);
  if (flyer.hp === null) refuse(`${flyer.name} has no HP yet. Give it some under Rename or edit.`);
  const wakes = flyer.hp === 0 && amount > 0 && conditionsOf(flyer).includes('unconscious');
  flyer.hp = Math.min(flyer.hp + amount, flyer.stats.hp ?? Infinity);
  fight.say(`${flyer.name} heals to ${formatNumber(flyer.hp)} HP.`);
  if (wakes) endCondition(fight, { flyer: id, condition: 'unconscious' });
  return `${flyer.name} +${formatNumber(amount)}`;
}

export function setMagic(
  fight: Fight,
  { flyer: id, magic }: { flyer: string; magic: Flyer['magic'] },
): string {
  const flyer = fight.flyer(id);
  if (!magic) {
    endMagic(fight, flyer);
    return 'End magic';
  }
  const caster = magic.caster === null ? null : fight.flyer(magic.caster);
  if (caster && incapacitated(caster))
    refuse(`${caster.name} is incapacitated, and cannot concentrate.`);
  flyer.magic = magic;
  if (flyer.fall) flyer.fall.forced = null;
  const whose = caster && (caster === flyer ? 'its own spell' : `${caster.name}’s spell`);
  fight.say(`${flyer.name} is held up by ${whose ?? 'magic'}.`);
  return 'Magic';
}
