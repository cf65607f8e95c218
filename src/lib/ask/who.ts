/** Who a question is about: a named creature, a size, a dragon's age, or just "someone". */
import type { LibraryCreature } from '$lib/creatures/library-creature';
import type { Stats } from '$lib/creatures/stats';
import { AGES, SIZES, type Age, type Size } from '$lib/rules/sizes';
import { ownFlySpeed, type SubjectStats } from '$lib/rules/stats';
import { subjectOf, type Subject } from '$lib/rules/subject';
import { capital } from '$lib/core/words';
import type { Clue } from './clue';
import { DESCRIPTIONS } from './clues';
import type { Question } from './question';
import { NOUNS, type Sense } from './vocabulary';

/** What all the SRD's true dragons of an age share. */
export const DRAGONS: Record<Age, { size: Size; fly: number }> = {
  wyrmling: { size: 'medium', fly: 60 },
  young: { size: 'large', fly: 80 },
  adult: { size: 'huge', fly: 80 },
  ancient: { size: 'gargantuan', fly: 80 },
};

const FOLK_SIZES: Partial<Record<Sense, Size>> = {
  smallFolk: 'small',
  mediumFolk: 'medium',
  largeFolk: 'large',
};

const senseAmong = <S extends Sense>(senses: readonly S[], clue?: Clue): S | undefined =>
  clue?.negated ? undefined : senses.find((sense) => clue?.senses.includes(sense));

const isNoun = (clue: Clue): boolean => !!(clue.names ?? senseAmong(NOUNS, clue));
export const describesSomeone = (clue: Clue): boolean =>
  !!(clue.names ?? senseAmong(DESCRIPTIONS, clue));

export class Who {
  readonly creature: LibraryCreature | undefined;
  readonly stats: Stats | undefined;
  readonly age: Age | undefined;
  readonly #size: Size | undefined;
  readonly #noun: Clue | undefined;

  /** Takes one creature's worth of these clues. A second creature or size is left over. */
  constructor(
    private readonly q: Question,
    readonly clues: readonly Clue[] = q.clues,
  ) {
    const take = <S extends Sense>(senses: readonly S[]): S | undefined =>
      senseAmong(
        senses,
        q.take((clue) => senseAmong(senses, clue), clues),
      );

    const named = q.take((clue) => clue.names, clues);
    // "Monk" in "a halfling monk" may be placed already, as a rule's word.
    this.#noun = named ?? q.take(isNoun, clues) ?? clues.find(isNoun);
    this.creature = named?.names?.creatures[0];
    this.stats = this.creature?.stats;
    this.#size = take(SIZES) ?? this.stats?.size;
    if (this.stats?.age) take([this.stats.age]);
    this.age = this.stats ? (this.stats.age ?? undefined) : take(AGES);

    const after = this.#noun && clues[clues.indexOf(this.#noun) + 1];
    if (!named && senseAmong(['someone'], after)) q.take((clue) => clue === after);
  }

  /** Whether the question says anything of it. */
  get given(): boolean {
    return !!(this.#noun ?? this.#size ?? this.age);
  }

  get name(): string | undefined {
    if (this.creature) return this.creature.name;
    if (this.age) return `${capital(this.age)} dragon`;
    return this.#noun && !senseAmong(['someone'], this.#noun)
      ? capital(this.#noun.text)
      : undefined;
  }

  get isDragon(): boolean {
    return !!(this.age ?? senseAmong(['dragon'], this.#noun));
  }

  /** Whether anything says that it has wings. */
  get flies(): boolean {
    if (this.stats) return !!ownFlySpeed(this.stats);
    return this.isDragon || this.q.mentions('hasWings');
  }

  get #likelySize(): Size {
    const folk = senseAmong(NOUNS, this.#noun);
    return this.#size ?? (this.age ? DRAGONS[this.age].size : folk && FOLK_SIZES[folk]) ?? 'medium';
  }

  /** Its size, or else an assumed one. Dragons come in too many sizes to assume any. */
  size(role = 'creature'): Size | undefined {
    if (this.#size) return this.#size;
    if (this.isDragon && !this.age) return undefined;
    const size = this.#likelySize;
    return this.q.byDefault(size, `a ${capital(size)} ${this.name?.toLowerCase() ?? role}`);
  }

  /** This creature as a ruling's `Subject`, with any numbers that the question gives it. */
  subject(typed: Partial<SubjectStats> = {}, known: Partial<Subject> = {}): Subject {
    const given = Object.entries(typed).filter(([, value]) => value !== undefined);
    const stats = { ...this.stats, size: this.#likelySize, age: this.age ?? null };
    return subjectOf(
      { ...stats, ...Object.fromEntries(given) },
      { name: this.name ?? null, ...known },
    );
  }

  /** Its fly speed: as typed, or its own, or that of a dragon of its age. */
  speed(): number | undefined {
    const known = this.q.labelled('speed') ?? (this.stats && ownFlySpeed(this.stats)) ?? undefined;
    if (known !== undefined || !this.age || this.creature) return known;
    const { fly } = DRAGONS[this.age];
    return this.q.byDefault(fly, `fly ${this.q.length(fly)}`);
  }

  hovers(): boolean {
    return this.q.flag('hover') ?? this.stats?.hover ?? false;
  }
}

/** The clues about each of two creatures: either side of the verb, or else the first two named. */
function sides(q: Question, verb: number): [Clue[], Clue[]] {
  const [before, after] = [q.clues.slice(0, verb), q.clues.slice(verb + 1)];
  const [first, second] = [before.filter(describesSomeone), after.filter(describesSomeone)];
  // "Can I carry a hawk" and "Strength 18, carry a hawk" are not about what a hawk carries.
  const implied = before.some((clue) => senseAmong(['pronoun', 'strength'], clue));
  if (second.length && (first.length || implied)) return [first, second];
  const all = [...first, ...second];
  const split = all.findIndex(isNoun) + 1;
  const another = split > 0 && all.slice(split).some(isNoun);
  return another ? [all.slice(0, split), all.slice(split)] : [all, []];
}

/** Who does it, and to whom. */
export function parties(q: Question, verb: number): [doer: Who, other: Who] {
  const passive = q.has('passive');
  const [first, second] = passive
    ? [q.clues.slice(verb + 1), q.clues.slice(0, verb)].map((side) => side.filter(describesSomeone))
    : sides(q, verb);
  return [new Who(q, first), new Who(q, second)];
}
