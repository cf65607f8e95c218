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
  /** Its altitude after each turn to come. The last is where it lands. */
  altitudes: number[];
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
  if (speed === null) return cuts ? `Flies, slowed: ${cuts}` : 'Flies';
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
    const assumed = held.stats.weight === null ? ', assumed' : '';
    add(`Carrying ${held.name}: ${load ? load.detail + assumed : 'no Strength given'}`);
  }
  return found;
}

function falling(battle: Battle, group: Group, table: Table): Falling | null {
  const { carrier } = group;
  if (!carrier.fall) return null;
  const { altitudes, height } = forecast(battle, carrier, carrier.fall);
  const { value, headline } = landing(height, HARD_LANDING, table);
  const deck = deckBelow(battle, carrier);
  const lands = `Lands ${deck ? `on ${deck.name} ` : ''}${inTurns(altitudes.length)}`;
  const cost = value.dice.terms.length ? ` for ${headline}` : ', unhurt';
  return { altitudes, text: `${causeOfFall(battle, group, table)}. ${lands}${cost}.` };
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
