/** What a fall in progress will come to, for each of those who are in it. */
import { featherLasts } from '$lib/rules/descent';
import { HARD_LANDING, landing } from '$lib/rules/landing';
import type { TableSettings } from '$lib/rules/settings';
import { formatLength } from '$lib/core/units';
import { plural } from '$lib/core/words';
import type { Battle } from '../battle';
import { isPlain, type Effect } from '../effects/effect';
import { without } from '../effects/lasting';
import { chosenDeck, featherTurns, forecast } from '../sky/descent';
import { causeOfFall } from '../sky/flight';
import { isDead, type Creature, type Fall } from '../sky/creature';
import { victim, type Group } from '../sky/groups';

export interface Path {
  /** Its altitude after each drop to come. */
  altitudes: number[];
  /** False where the cause is sure to end first. */
  lands: boolean;
}

export interface Outlook {
  path: Path;
  /** "paralyzed. Lands in 2 turns for 20d6." */
  describe(member: Creature): string;
  /** "20d6 in 2 turns" */
  brief(member: Creature): string;
}

export const inTurns = (turns: number): string =>
  turns <= 1 ? 'next turn' : `in ${plural(turns, 'turn')}`;

/** Whether the group would fly on without its stall, and without the effects that `end`. */
function recovers(
  battle: Battle,
  group: Group,
  table: TableSettings,
  end: (effect: Effect) => boolean,
): boolean {
  const { id, fall } = group.carrier;
  const members = group.members.map((member) => without(battle, member, end));
  const carrier = members.find((member) => member.id === id)!;
  carrier.fall = fall?.forced === 'stall' ? null : fall;
  return causeOfFall(battle, { carrier, members }, table) === null;
}

/** What may yet stop a fall of so many drops, apart from a save or an ally. */
function proviso(battle: Battle, group: Group, table: TableSettings, drops: number): string {
  if (group.carrier.fall?.forced) return '';
  if (recovers(battle, group, table, ({ ends }) => ends !== null)) {
    return ', unless that ends first';
  }
  const isProne = (effect: Effect): boolean => isPlain(effect, 'prone');
  return drops > 1 && recovers(battle, group, table, isProne) ? ', unless it rights itself' : '';
}

export function outlook(battle: Battle, group: Group, fall: Fall, table: TableSettings): Outlook {
  const cause = causeOfFall(battle, group, table);
  const { altitudes, height } = forecast(battle, group, fall);
  const stopsShort = (drops: number[], text: string): Outlook => ({
    path: { altitudes: drops, lands: false },
    describe: () => text,
    brief: () => 'will catch itself',
  });

  const beforeItsTurn = ({ ends }: Effect): boolean =>
    ends?.kind === 'turn' && ends.edge === 'start' && ends.of === victim(group).id;
  if (recovers(battle, group, table, beforeItsTurn)) {
    const [next = 0, ...more] = altitudes;
    if (fall.forced !== 'stall') return stopsShort([], `${cause}, which ends before it drops.`);
    const drops = `Drops to ${formatLength(next, table.units)} next turn, then catches itself.`;
    if (more.length) return stopsShort([next], `${cause}. ${drops}`);
  }

  const { value, headline } = landing(height, HARD_LANDING, table);
  const deck = chosenDeck(battle, fall);
  const when = `Lands ${deck ? `on ${deck.name} ` : ''}${inTurns(altitudes.length)}`;
  const unless = proviso(battle, group, table, altitudes.length);
  const hurts = (member: Creature): boolean =>
    !isDead(member) &&
    value.dice.terms.length > 0 &&
    !featherLasts(featherTurns(battle, group, member), altitudes.length);
  return {
    path: { altitudes, lands: true },
    brief: (member) => `${hurts(member) ? headline : 'lands'} ${inTurns(altitudes.length)}`,
    describe(member) {
      const cost = isDead(member) ? '' : hurts(member) ? ` for ${headline}` : ', unhurt';
      const why = member === group.carrier ? cause : `with ${group.carrier.name}`;
      return `${why}. ${when}${cost}${unless}.`;
    },
  };
}
