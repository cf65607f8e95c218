/** A crowd is one row until it is opened. */
import { formatLength, toShown, type Units } from '$lib/core/units';
import { formatNumber } from '$lib/core/words';
import type { Battle } from '../battle';
import { stem } from '../names';
import type { Tag } from './creature-rows';
import type { Row } from './rows';

export interface CrowdRow extends Omit<Row, 'card' | 'temp'> {
  members: Row[];
  /** Where they are not all at one height, `altitude` is the highest and this is "to 300". */
  downTo: string | null;
}

/** What is true of them all, after a count of each trouble that only some have. */
function sharedState(members: readonly Row[]): Tag[] {
  const tally = new Map<string, { tag: Tag; count: number }>();
  for (const tag of members.flatMap(({ state }) => state)) {
    tally.set(tag.text, { tag, count: (tally.get(tag.text)?.count ?? 0) + 1 });
  }
  const counted = [...tally.values()];
  const some = counted.filter(({ tag, count }) => count < members.length && tag.tone !== 'plain');
  return [
    ...some.map(({ tag, count }) => ({ ...tag, text: `${count} ${tag.text}` })),
    ...counted.filter(({ count }) => count >= members.length).map(({ tag }) => tag),
  ].sort((a, b) => Number(b.tone === 'bad') - Number(a.tone === 'bad'));
}

function crowdRow(battle: Battle, id: string, members: Row[], units: Units): CrowdRow {
  const first = members[0]!;
  const altitudes = members.map((member) => battle.creatures[member.id]!.altitude);
  const [low, high] = [Math.min(...altitudes), Math.max(...altitudes)];
  const gauges = members.flatMap(({ hp }) => hp ?? []);
  const total = (part: 'hp' | 'max'): number => gauges.reduce((sum, one) => sum + one[part], 0);
  const { token } = members.find((member) => member.token.state === 'danger') ?? first;
  return {
    id,
    members,
    initiative: members[0]!.initiative,
    name: `${stem(first.name)} × ${members.length}`,
    token: { ...token, number: null, hidden: members.every((member) => member.token.hidden) },
    acting: members.some(({ acting }) => acting),
    ac: members.every(({ ac }) => ac === first.ac) ? first.ac : null,
    state: sharedState(members),
    altitude: formatLength(high, units),
    downTo: low < high ? `to ${formatNumber(toShown(low, 'length', units))}` : null,
    hp: gauges.length ? { hp: total('hp'), max: total('max') } : null,
  };
}

/** One that has its own name, side or initiative, or is ridden, or is out of the fight, is not in its crowd's row. */
export function gatherCrowds(
  battle: Battle,
  rows: readonly Row[],
  units: Units,
): (Row | CrowdRow)[] {
  const mounts = new Set(
    Object.values(battle.creatures).flatMap(({ on }) => (on?.kind === 'mount' ? on.id : [])),
  );
  const crowds = new Map<string, Row[]>();
  for (const row of rows) {
    const { crowd, initiative, side } = battle.creatures[row.id] ?? {};
    const isOut = row.token.state === 'out';
    const key =
      crowd && !mounts.has(row.id)
        ? [crowd, stem(row.name), side, initiative, isOut].join('|')
        : row.id;
    if (!crowds.get(key)?.push(row)) crowds.set(key, [row]);
  }
  return [...crowds].map(([key, members]) =>
    members.length > 1 ? crowdRow(battle, key, members, units) : members[0]!,
  );
}
