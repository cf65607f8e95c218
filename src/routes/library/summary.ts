/** What came of opening a file, in sentences. */
import type { Creature } from '$lib/creatures/creature';
import { list, plural } from '$lib/rules/words';
import { describeRules } from '$lib/settings/describe';
import type { Settings } from '$lib/settings/settings';
import type { Restored, Tally } from '$lib/storage/restore';

const NOUNS = { battles: 'battle', ships: 'ship', creatures: 'creature', vessels: 'vessel' };

function counted(restored: Restored, count: (tally: Tally) => number): string {
  const counts = Object.entries(NOUNS).map(
    ([kind, noun]) => [count(restored[kind as keyof Restored]), noun] as const,
  );
  return list(counts.filter(([n]) => n > 0).map(([n, noun]) => plural(n, noun)));
}

const lacksNumbers = ({ stats: { fly, ac, hp, abilities } }: Creature): boolean =>
  [fly, ac, hp, ...Object.values(abilities)].includes(null);

export function summarise(restored: Restored, name: string): string[] {
  const added = counted(restored, (tally) => tally.added.length);
  const same = counted(restored, (tally) => tally.same);
  const lacking = restored.creatures.added.filter((one) => one.source && lacksNumbers(one)).length;
  return [
    added ? `Added ${added} from ${name}.` : `Nothing new in ${name}.`,
    same && `Already here, and skipped: ${same}.`,
    lacking > 0 && `Numbers are missing from ${plural(lacking, 'creature')}, and are left empty.`,
    ...restored.ships.added.map((ship) => `${ship} has joined the current battle.`),
  ].filter((sentence): sentence is string => Boolean(sentence));
}

/** The ways in which a file's settings differ from the table's; empty if they agree. */
export function describeSettings(theirs: Settings, ours: Settings): string {
  const differences = [
    theirs.units !== ours.units && (theirs.units === 'metric' ? 'metres' : 'feet'),
    theirs.theme !== ours.theme && `the ${theirs.theme} theme`,
    describeRules(theirs, ours, ours.units),
  ];
  return differences.filter(Boolean).join(', ');
}
