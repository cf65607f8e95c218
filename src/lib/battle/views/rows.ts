/** The Sky's list: whoever is acting, then one line for each combatant or crowd. */
import { vesselGauge } from '$lib/rules/ships/damage';
import { shipSpeed } from '$lib/rules/ships/speed';
import type { TableSettings } from '$lib/rules/settings';
import { formatLength } from '$lib/core/units';
import { formatNumber } from '$lib/core/words';
import type { Battle } from '../battle';
import { LEGENDARY_ACTIONS, usesLeft } from '../combat/counters';
import { incapacitated } from '../effects/lasting';
import { isActing, isShip, noteKey, statBlockOf, statsOf } from '../lookup';
import { clockFace } from '../ships/clock';
import type { Ship } from '../ships/ship';
import { clocksOf, hurts } from '../ships/status';
import { isDead, type Creature } from '../sky/creature';
import { speedUnknown } from '../sky/flight';
import { fromNow } from '../turns/order';
import { creatureRows, type RowView, type Tag } from './creature-rows';
import { tokens, type TokenView } from './tokens';

export interface Row {
  id: string;
  name: string;
  initiative: number | null;
  token: TokenView;
  acting: boolean;
  ac: number | null;
  /** What is up with it, the worst first. If there is no trouble, it ends with how it moves. */
  state: Tag[];
  altitude: string;
  /** `null` where its HP is not kept. */
  hp: { hp: number; max: number } | null;
  temp: number;
  /** What its card says at more length. */
  card: RowView;
}

const URGENCY = { bad: 0, warn: 1, good: 2, plain: 3 };
const plain = (text: string): Tag => ({ text, tone: 'plain' });

const isTrouble = ({ tone }: Tag): boolean => tone === 'bad' || tone === 'warn';

/** A row does not ask for a speed that the GM chose not to give. */
function gait(battle: Battle, creature: Creature, { movement }: RowView): string {
  if (creature.on || creature.down || !speedUnknown(battle, creature)) return movement;
  return creature.altitude > 0 ? 'Flying' : 'On the ground';
}

type Particulars = Pick<Row, 'ac' | 'state' | 'hp' | 'temp' | 'card'>;

function ofShip(battle: Battle, ship: Ship, table: TableSettings): Particulars {
  const clocks = clocksOf(battle, ship.id).map((clock): Tag => {
    const text = clock.length === null ? clock.name : `${clock.name} ${clockFace(clock)}`;
    return { text, tone: 'warn' };
  });
  const movement = ship.lost
    ? 'Lost'
    : `${formatNumber(ship.knots)} kt, ${shipSpeed(ship, table).headline}`;
  return {
    ac: ship.vessel.ac,
    state: ship.lost ? [plain('Lost')] : [...hurts(ship), ...clocks],
    hp: vesselGauge(ship),
    temp: 0,
    card: { movement, tags: hurts(ship), falling: null, fallInBrief: null },
  };
}

function troubles(creature: Creature, { movement, tags, fallInBrief }: RowView): Tag[] {
  const { on } = creature;
  if (isDead(creature)) return fallInBrief ? [plain('Dead'), plain(fallInBrief)] : [plain('Dead')];
  const found = tags.map(({ text, brief = text, tone }): Tag => ({ text: brief, tone }));
  if (on && on.kind !== 'deck' && on.kind !== 'mount')
    found.unshift({ text: movement, tone: 'warn' });
  // "Dying" is short, and must not be cut off behind the fall.
  if (fallInBrief) found.splice(creature.down ? 1 : 0, 0, { text: fallInBrief, tone: 'bad' });
  return found;
}

/** While others take their turns, a row says how many legendary actions are left to spend. */
function legendaryReminder(battle: Battle, creature: Creature): Tag[] {
  const { scene } = battle;
  if (!scene.turn || isActing(scene, creature.id) || incapacitated(creature)) return [];
  if (!statBlockOf(battle, creature).text?.legendaryActions.length) return [];
  const left = usesLeft(battle, creature, LEGENDARY_ACTIONS);
  return left > 0 ? [{ text: `${left} legendary`, tone: 'good' }] : [];
}

function ofCreature(battle: Battle, creature: Creature, card: RowView): Particulars {
  const { hp, temp } = creature;
  const stats = statsOf(battle, creature);
  const state = [...troubles(creature, card), ...legendaryReminder(battle, creature)];
  return {
    ac: stats.ac,
    state,
    hp: hp === null ? null : { hp, max: stats.hp ?? hp },
    temp,
    card,
  };
}

/** Whoever is acting comes first, and those who are out of the fight come last. */
export function rowsOf(battle: Battle, table: TableSettings): Row[] {
  const everyone = fromNow(battle);
  const cards = creatureRows(battle, table);
  const tokenOf = tokens(battle, everyone);
  const { turn } = battle.scene;
  const rows = everyone.map((one): Row => {
    const { id, name, initiative } = one;
    const its = isShip(one) ? ofShip(battle, one, table) : ofCreature(battle, one, cards[id]!);
    const note = battle.notes[noteKey(id)];
    const state = its.state.sort((a, b) => URGENCY[a.tone] - URGENCY[b.tone]);
    const rides = !isShip(one) && one.on?.kind === 'mount';
    if ((rides || !state.some(isTrouble)) && tokenOf[id]!.state !== 'out')
      state.push(plain(isShip(one) ? its.card.movement : gait(battle, one, its.card)));
    if (one.hidden) state.push(plain('hidden'));
    if (note) state.push(plain(note));
    const altitude = formatLength(one.altitude, table.units);
    const card =
      turn?.lair && turn.of === id ? { ...its.card, movement: 'Its lair’s turn' } : its.card;
    return {
      ...its,
      card,
      id,
      name,
      initiative,
      token: tokenOf[id]!,
      acting: isActing(battle.scene, id),
      altitude,
    };
  });
  const place = ({ acting, token }: Row): number => (acting ? 0 : token.state === 'out' ? 2 : 1);
  return rows.sort((a, b) => place(a) - place(b));
}
