/** The sky in words: what each creature's row says. */
import { passengerOf } from '$lib/rules/carry-input';
import { describeDown } from '$lib/rules/dying';
import type { Tone } from '$lib/rules/ruling';
import type { TableSettings } from '$lib/rules/settings';
import { formatLength } from '$lib/core/units';
import { wind, windInput } from '$lib/rules/wind';
import { capital, list, plural } from '$lib/core/words';
import type { Battle } from '../battle';
import {
  conditionsFrom,
  exhaustionOf,
  FLOATING_DOWN,
  gives,
  isPlain,
  MAGIC_FLIGHT,
  magicOf,
  type Effect,
} from '../effects/effect';
import { describeLasting } from '../effects/durations';
import { concentratingOn } from '../effects/lasting';
import { combatant, statsOf } from '../lookup';
import { featherTurns } from '../sky/descent';
import { carrying, costOfFlight, grounding, onFoot } from '../sky/flight';
import { isDead, type Creature } from '../sky/creature';
import { groups, inTheAir, type Group } from '../sky/groups';
import { outlook } from './fall-outlook';
import { laden } from '../sky/subject';

export interface Tag {
  text: string;
  /** For a row, where `text` is too long for one. */
  brief?: string;
  tone: Tone;
}

export interface RowView {
  /** The movement that it still has, or what it is attached to. */
  movement: string;
  tags: Tag[];
  /** What its fall will come to, if it or its carrier is falling. */
  falling: string | null;
  fallInBrief: string | null;
}

const PERCHES = {
  deck: 'Aboard',
  mount: 'Riding',
  held: 'Held by',
  slipping: 'Let go by',
  clinging: 'Clinging to',
};

function movement(battle: Battle, group: Group, creature: Creature, table: TableSettings): string {
  const length = (feet: number): string => formatLength(feet, table.units);
  const { on } = creature;
  if (on)
    return `${'caught' in on ? 'Carried by' : PERCHES[on.kind]} ${combatant(battle, on.id)?.name}`;
  if (creature.fall) return 'Falling';
  if (isDead(creature)) return 'Dead';
  const { walk, hover } = statsOf(battle, creature);
  if (onFoot(battle, creature)) return walk === null ? 'On foot' : `Walk ${length(walk)}`;
  if (grounding(battle, creature, table)) return 'Cannot fly';

  const input = windInput(laden(battle, group), table);
  const { effect, distance } = wind(input, table).value;
  if (effect === 'stopped') return 'No movement: gale';
  if (input.speed === 0) return 'Cannot move';
  const cuts = [effect === 'difficult' && 'wind', input.loaded && 'load']
    .filter(Boolean)
    .join(', ');
  if (distance === null) return `Fly speed not given${cuts && `, halved: ${cuts}`}`;
  const left = Math.max(0, distance - creature.moved / costOfFlight(battle, creature));
  const flown =
    creature.moved > 0
      ? `${length(left)} left to fly`
      : `${hover ? 'Hover' : 'Fly'} ${length(distance)}`;
  return cuts ? `${flown}: ${cuts}` : flown;
}

function magicTag(battle: Battle, creature: Creature): string {
  const { caster = null, hovers } = magicOf(creature) ?? {};
  if (caster === null) return hovers ? 'Held up by magic' : 'Winged boots or wings';
  return caster === creature.id ? 'Its own spell' : `${battle.creatures[caster]?.name}’s spell`;
}

const concentrating = (name: string): Tag => ({
  text: `Concentrating on ${name}`,
  brief: 'Concentrating',
  tone: 'good',
});

export function effectTag(battle: Battle, group: Group, creature: Creature, effect: Effect): Tag {
  if (effect.name === MAGIC_FLIGHT) return { text: magicTag(battle, creature), tone: 'good' };
  if (gives(effect, 'flight') || effect.name === FLOATING_DOWN) {
    // Beside "Fly 60 ft", the spell's bare name would read as a stammer.
    return { text: effect.name === 'Fly' ? 'Fly spell' : effect.name, tone: 'good' };
  }
  if (gives(effect, 'sustained')) return concentrating(effect.name);
  if (gives(effect, 'featherFall')) {
    const turns = featherTurns(battle, group, creature);
    return { text: `${effect.name}, ${turns ? plural(turns, 'turn') : 'ending'}`, tone: 'good' };
  }
  const { immunities } = statsOf(battle, creature);
  const immune = conditionsFrom(effect).some((name) => immunities.includes(name));
  const level = isPlain(effect, 'exhaustion') && exhaustionOf(creature) > 1;
  const name = level ? `${effect.name} ${exhaustionOf(creature)}` : effect.name;
  const states = conditionsFrom(effect).filter((condition) => !isPlain(effect, condition));
  const notes = [...states, ...(immune ? ['immune'] : [])].join(', ');
  const text = `${name}${notes && ` (${notes})`}${describeLasting(battle, effect)}`;
  return { text, brief: name, tone: effect.does.length > 0 ? 'warn' : 'plain' };
}

/** What it concentrates on for others, unless its own tags show that already. */
function concentrationTag(battle: Battle, creature: Creature): Tag[] {
  const name = concentratingOn(battle, creature);
  const shown = creature.effects.some(({ caster }) => caster === creature.id);
  return name && !shown ? [concentrating(name)] : [];
}

/** A grappled passenger's weight is always shown, and a rider's only when it is too much. */
function loadTag(battle: Battle, group: Group, table: TableSettings): Tag[] {
  const carrier = laden(battle, group);
  const passenger = passengerOf(carrier, 'held', 'riding');
  const load = carrying(carrier, table);
  const matters = passenger?.how === 'held' && inTheAir(group.carrier);
  if (!passenger || !(matters || load?.value.can === false)) return [];
  const { name, stats } = passenger.subject;
  const assumed = stats.weight === null ? ' (weight assumed)' : '';
  const others = carrier.passengers.flatMap(({ subject }) =>
    subject === passenger.subject ? [] : subject.name!,
  );
  const text = `Carrying ${list([name!, ...others])}${assumed}: ${load?.detail ?? 'no Strength given'}`;
  return [{ text, tone: load?.value.can === false ? 'bad' : 'plain' }];
}

function tags(battle: Battle, group: Group, creature: Creature, table: TableSettings): Tag[] {
  const { down, effects } = creature;
  const found = effects
    .filter((effect) => !(down && isPlain(effect, 'unconscious')))
    .map((effect) => effectTag(battle, group, creature, effect))
    .concat(concentrationTag(battle, creature));
  if (down && !isDead(creature)) found.unshift({ text: capital(describeDown(down)), tone: 'bad' });
  if (creature.keptAloft) found.push({ text: 'Kept aloft', tone: 'good' });
  if (creature.gap !== null) {
    found.push({ text: `In a gap of ${formatLength(creature.gap, table.units)}`, tone: 'plain' });
  }
  const bears = creature === group.carrier && group.members.length > 1;
  return bears ? [...found, ...loadTag(battle, group, table)] : found;
}

export function creatureRows(battle: Battle, table: TableSettings): Record<string, RowView> {
  const rows: Record<string, RowView> = {};
  for (const group of groups(battle)) {
    const { fall } = group.carrier;
    const ahead = fall && outlook(battle, group, fall, table);
    for (const creature of group.members) {
      rows[creature.id] = {
        movement: movement(battle, group, creature, table),
        tags: tags(battle, group, creature, table),
        falling: ahead?.describe(creature) ?? null,
        fallInBrief: ahead && `Falling: ${ahead.brief(creature)}`,
      };
    }
  }
  return rows;
}
