/** The sky in words: what each creature's row says, and the falls to draw. */
import { HARD_LANDING, landing } from '$lib/rules/landing';
import type { Tone } from '$lib/rules/ruling';
import type { Table } from '$lib/rules/table';
import { formatLength } from '$lib/rules/units';
import { distanceFlown } from '$lib/rules/movement';
import { capital, plural } from '$lib/rules/words';
import type { Battle } from '../battle';
import { combatant } from '../lookup';
import { deckBelow, forecast } from './descent';
import { carrying, causeOfFall, flySpeed, grounding, isLoaded, windOn } from './flight';
import type { Ending, Flyer } from './flyer';
import { groups, inTheAir, passenger, victim, type Group } from './groups';

export interface Falling {
  /** Its altitude after each drop to come. */
  altitudes: number[];
  /** False where the cause is sure to end first. */
  lands: boolean;
  /** "Paralyzed. Lands in 2 turns for 20d6." */
  text: string;
}

export interface Survey {
  /** The movement that it has, or what it is attached to. */
  movement: string;
  tags: { text: string; tone: Tone }[];
  /** Given on the row of the one on whose turn the group drops. */
  falling: Falling | null;
}

export const inTurns = (turns: number): string =>
  turns <= 1 ? 'next turn' : `in ${plural(turns, 'turn')}`;

const PERCHES = {
  deck: 'Aboard',
  mount: 'Riding',
  held: 'Held by',
  slipping: 'Let go by',
  clinging: 'Clinging to',
};

function movement(battle: Battle, group: Group, flyer: Flyer, table: Table): string {
  const length = (feet: number): string => formatLength(feet, table.units);
  if (flyer.on) return `${PERCHES[flyer.on.kind]} ${combatant(battle, flyer.on.id)?.name}`;
  if (flyer.fall) return 'Falling';
  const speed = flySpeed(flyer);
  if (speed === 0)
    return flyer.stats.walk === null ? 'On foot' : `Walk ${length(flyer.stats.walk)}`;
  if (grounding(battle.scene, flyer, table)) return 'Cannot fly';

  const [wind, loaded] = [windOn(battle.scene, flyer), isLoaded(battle.scene, group)];
  if (wind === 'stopped') return 'No movement: gale';
  const cuts = [wind === 'difficult' && 'wind', loaded && 'load'].filter(Boolean).join(', ');
  if (speed === null) return `Fly speed not given${cuts && `, halved: ${cuts}`}`;
  const flown = `${flyer.stats.hover ? 'Hover' : 'Fly'} ${length(distanceFlown(speed, wind, loaded))}`;
  return cuts ? `${flown}: ${cuts}` : flown;
}

function until(battle: Battle, ends: Ending | null): string {
  switch (ends?.kind) {
    case undefined:
      return '';
    case 'save':
      return ', save ends';
    case 'rounds':
      return `, to round ${ends.round}`;
    case 'turn':
      return `, to the ${ends.edge} of ${combatant(battle, ends.of)?.name ?? 'someone'}’s turn`;
  }
}

function tags(battle: Battle, group: Group, flyer: Flyer, table: Table): Survey['tags'] {
  const found: Survey['tags'] = flyer.conditions.map(({ name, ends }) => ({
    text: `${capital(name)}${flyer.stats.immunities.includes(name) ? ' (immune)' : ''}${until(battle, ends)}`,
    tone: 'warn',
  }));
  const add = (text: string, tone: Tone = 'plain'): number => found.push({ text, tone });
  const caster = flyer.magic?.caster;
  if (caster)
    add(caster === flyer.id ? 'Its own spell' : `${battle.flyers[caster]?.name}’s spell`, 'good');
  else if (flyer.magic) add('Held up by magic', 'good');
  if (flyer.keptAloft) add('Kept aloft', 'good');
  if (flyer.feather) add(`Feather fall, ${plural(flyer.feather, 'turn')}`, 'good');
  if (flyer.gap !== null) add(`In a gap of ${formatLength(flyer.gap, table.units)}`);

  const held = flyer === group.carrier ? passenger(group, 'held') : undefined;
  if (held && inTheAir(flyer)) {
    const load = carrying(flyer, held, table);
    const assumed = held.stats.weight === null ? ' (weight assumed)' : '';
    add(`Carrying ${held.name}${assumed}: ${load?.detail ?? 'no Strength given'}`);
  }
  return found;
}

/** Why the group would still fall without its stall, and without the conditions that `end`. */
function causeWithout(
  battle: Battle,
  group: Group,
  table: Table,
  end: (ends: Ending) => boolean,
): string | null {
  const { conditions, fall } = group.carrier;
  const carrier: Flyer = {
    ...group.carrier,
    conditions: conditions.filter(({ ends }) => !ends || !end(ends)),
    fall: fall?.forced === 'stall' ? null : fall,
  };
  return causeOfFall(battle, { ...group, carrier }, table);
}

function falling(battle: Battle, group: Group, table: Table): Falling | null {
  const { carrier } = group;
  if (!carrier.fall) return null;
  const cause = causeOfFall(battle, group, table);
  const { altitudes, height } = forecast(battle, carrier, carrier.fall);

  const beforeItsTurn = (ends: Ending): boolean =>
    ends.kind === 'turn' && ends.edge === 'start' && ends.of === victim(group).id;
  if (!causeWithout(battle, group, table, beforeItsTurn)) {
    const [next = 0, ...more] = altitudes;
    if (carrier.fall.forced !== 'stall') {
      return { altitudes: [], lands: false, text: `${cause}, which ends before it drops.` };
    }
    const drops = `Drops to ${formatLength(next, table.units)} next turn, then catches itself.`;
    if (more.length) return { altitudes: [next], lands: false, text: `${cause}. ${drops}` };
  }

  const { value, headline } = landing(height, HARD_LANDING, table);
  const deck = deckBelow(battle, carrier);
  const when = `Lands ${deck ? `on ${deck.name} ` : ''}${inTurns(altitudes.length)}`;
  const cost = value.dice.terms.length ? ` for ${headline}` : ', unhurt';
  const timed =
    carrier.fall.forced === null &&
    !causeWithout(battle, group, table, (ends) => ends.kind !== 'save');
  return {
    altitudes,
    lands: true,
    text: `${cause}. ${when}${cost}${timed ? ', unless that ends first' : ''}.`,
  };
}

export function survey(battle: Battle, table: Table): Record<string, Survey> {
  const rows: Record<string, Survey> = {};
  for (const group of groups(battle)) {
    for (const flyer of group.members) {
      rows[flyer.id] = {
        movement: movement(battle, group, flyer, table),
        tags: tags(battle, group, flyer, table),
        falling: flyer === victim(group) ? falling(battle, group, table) : null,
      };
    }
  }
  return rows;
}
