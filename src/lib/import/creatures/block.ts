/** A stat block as a tool's reader finds it, and the one check that turns it into a creature. */
import * as v from 'valibot';
import { LibraryCreature, type Remark } from '$lib/creatures/library-creature';
import { ABILITIES } from '$lib/rules/abilities';
import { blankStats, modifier, type Stats } from '$lib/creatures/stats';
import { natureOf } from '$lib/creatures/nature';
import { fail, ok, type Result } from '$lib/core/result';
import { capital, list } from '$lib/core/words';
import { Remarked, valueOf, type MaybeRemarked } from './remarked';
import { readSize } from './sizes';
import { toText, type Draft } from './text/draft';
import { ABILITY_NAMES } from '$lib/creatures/ability-names';

export type Readings = { [Stat in keyof Stats]?: MaybeRemarked<Stats[Stat]> };

export interface Block extends Omit<Readings, 'size'> {
  /** A code, or words that start with the size. */
  size?: MaybeRemarked<string>;
  type?: string;
  party?: boolean;
  book?: string;
  text?: Draft;
  /** Remarks that are about the whole block, and not about one stat. */
  remarks?: Remark[];
}

/** All that is being opened at once. */
export interface Found {
  entries: unknown[];
  /** 5etools' recipes for changing a creature, such as into a dwarf. */
  templates: unknown[];
  /** 5etools' legendary groups, which hold lair actions. */
  lairs: unknown[];
}

export interface Tool {
  name: string;
  recognises(entry: unknown): boolean;
  /** Makes the reader for entries that may refer to one another, and to the library. */
  reader(found: Found, library: readonly LibraryCreature[]): (entry: unknown) => Result<Block>;
}

const Unsaved = v.omit(LibraryCreature, ['id']);
export type Unsaved = v.InferOutput<typeof Unsaved>;

const STAT_NAMES: Partial<Record<string, string>> = {
  walk: 'walking speed',
  fly: 'fly speed',
  abilities: 'ability scores',
  ac: 'AC',
  hp: 'HP',
  athletics: 'Athletics',
  acrobatics: 'Acrobatics',
  proficiency: 'proficiency bonus',
};
const nameOf = (stat: string): string => STAT_NAMES[stat] ?? stat;

function describeIssue({ path, message }: v.BaseIssue<unknown>): string {
  const stat = path?.[0]?.key === 'stats' && path[1]?.key;
  return typeof stat === 'string' ? `Check its ${nameOf(stat)}. ${message}` : message;
}

const VERDICTS = { assumed: 'assumed', missing: 'missing', unread: 'left out' };

function remarkOn(stat: keyof Stats, { value, kind, why }: Remarked<unknown>): Remark {
  const subject = { abilities: 'an ability score', immunities: 'an immunity' }[stat as string];
  const verdict = stat === 'size' ? `assumed to be ${capital(String(value))}` : VERDICTS[kind];
  return {
    kind,
    stat,
    text: `${capital(subject ?? nameOf(stat))} is ${verdict}${why && `: ${why}`}.`,
  };
}

/** Every stat block has these, so it is worth a remark when one does not. */
function gapsIn({ abilities, ...readings }: Readings): Remark[] {
  const gap = (stat: keyof Stats, what: string): Remark => ({
    kind: 'missing',
    stat,
    text: `The file gives no ${what}.`,
  });
  const gaps = (['fly', 'ac', 'hp'] as const)
    .filter((stat) => readings[stat] === null)
    .map((stat) => gap(stat, nameOf(stat)));
  if (!abilities || abilities instanceof Remarked) return gaps;
  const absent = ABILITIES.filter((ability) => abilities[ability] === null);
  if (absent.length === 0) return gaps;
  const names = list(
    absent.map((ability) => capital(ABILITY_NAMES[ability])),
    'or',
  );
  return [
    ...gaps,
    gap('abilities', absent.length < ABILITIES.length ? names : nameOf('abilities')),
  ];
}

export function toCreature(name: string, source: string, block: Block): Result<Unsaved> {
  const { text: draft = {}, remarks: general = [], book, party = false, ...numbers } = block;
  const { size: line = '', type, age, ...rest } = numbers;
  const size = readSize(valueOf(line));
  if (!size.ok) return size;

  const nature = natureOf(name, type);
  const readings: Readings = {
    ...blankStats(),
    ...nature,
    ...rest,
    size:
      line instanceof Remarked
        ? new Remarked(valueOf(size.value), line.kind, line.why)
        : size.value,
    age: valueOf(age) ?? nature.age,
  };
  const all = Object.entries<unknown>(readings);
  const stats = Object.fromEntries(all.map(([stat, read]) => [stat, valueOf(read)])) as Stats;
  if (stats.athletics === modifier(stats, 'str')) stats.athletics = null;
  if (stats.acrobatics === modifier(stats, 'dex')) stats.acrobatics = null;

  const { text, remarks: ofText } = toText(draft, stats);
  const remarks = all
    .flatMap(([stat, read]) =>
      read instanceof Remarked ? remarkOn(stat as keyof Stats, read) : [],
    )
    .concat(gapsIn(readings), general, ofText);
  const optional = {
    ...(text && { text }),
    ...(book && { book }),
    ...(remarks.length > 0 && { remarks }),
  };
  const creature = { name, source, party, stats, ...optional };
  const checked = v.safeParse(Unsaved, creature, { abortEarly: true });
  return checked.success ? ok(checked.output) : fail(describeIssue(checked.issues[0]));
}
