/** An actor's values as Foundry shows them: what was saved, after its species and its effects. */
import { proficiencyAt } from '$lib/creatures/proficiency';
import { abilityModifier } from '$lib/rules/abilities';
import { quote } from '../remarked';
import { at, flag, items, lower, number, proficiency, text } from '../values';
import { levelsIn, levelsOf, scaleAt } from './classes';
import { itemsOf, species, system } from './documents';
import { actorChanges, pathOf, type EffectChange } from './effects';
import { evaluate, unknown } from './formula';

const OPERATIONS = new Map<string, (old: number, by: number) => number>([
  ['add', (old, by) => old + by],
  ['subtract', (old, by) => old - by],
  ['multiply', (old, by) => old * by],
  ['upgrade', Math.max],
  ['downgrade', Math.min],
  ['override', (_, by) => by],
]);

/** Formulas that are nested deeper than this are taken to refer to one another in a circle. */
const DEEPEST = 8;

const SCALE = /@scale\.([\w-]+)\.([\w-]*\w)(\.die|\.denom)?(?![\w-]|\.\w)/g;

export const beyondUs = ({ effect }: EffectChange): never =>
  unknown(`only Foundry can work out the effect ${quote(effect)}`);

export class Actor {
  readonly changes: EffectChange[];
  readonly classes: unknown[];
  readonly level: number;
  readonly isCharacter: boolean;
  /** Whether it follows the rules of 2024. A character does if its class does. */
  readonly isModern: boolean;
  readonly #known = new Map<string, number | null>();
  #depth = 0;

  /** `counts` picks the changes that apply. */
  constructor(
    readonly saved: unknown,
    counts: (change: EffectChange) => boolean = () => true,
  ) {
    this.changes = actorChanges(saved).filter(counts);
    this.classes = itemsOf(saved, 'class');
    this.level = this.classes.reduce((sum: number, item) => sum + levelsOf(item), 0);
    this.isCharacter = lower(at(saved, 'type')) === 'character';
    this.isModern = [saved, ...this.classes].some(
      (one) => text(system(one, 'source.rules')) === '2024',
    );
  }

  changesTo(path: string): EffectChange[] {
    return this.changes.filter((change) => change.path === path.toLowerCase());
  }

  /** `local` gives the paths that have a meaning only in this formula. */
  workOut(formula: unknown, local: Map<string, () => number> = new Map()): number | null {
    if (!text(formula)) return null;
    const lookUp = (path: string): number => local.get(pathOf(path))?.() ?? this.needed(path);
    return number(formula) ?? evaluate(text(formula), lookUp);
  }

  applied(start: number | null, changes: EffectChange[]): number | null {
    return changes.reduce((value, change) => {
      const operate = OPERATIONS.get(change.mode) ?? beyondUs(change);
      return operate(value ?? 0, this.workOut(change.value) ?? 0);
    }, start);
  }

  /** The number at a path, or `null` if it is blank. */
  number(written: string): number | null {
    const path = pathOf(written);
    if (this.#known.has(path)) return this.#known.get(path)!;
    if (this.#depth > DEEPEST) unknown('its formulas refer to one another');
    this.#depth++;
    try {
      this.#known.set(path, this.applied(this.#start(path), this.changesTo(path)));
    } finally {
      this.#depth--;
    }
    return this.#known.get(path)!;
  }

  needed(path: string): number {
    return this.number(path) ?? unknown(`it depends on ${quote(`@${path}`)}, which the file lacks`);
  }

  /** The word or the switch at a path. */
  word(path: string, start = system(this.saved, path)): string {
    const last = this.changesTo(path).at(-1);
    if (last?.mode === 'custom') beyondUs(last);
    const value = last ? last.value : start;
    return typeof value === 'boolean' ? String(value) : lower(value);
  }

  /** One of dnd5e's switches for a special trait, such as "jackOfAllTrades". */
  isOn(name: string): boolean {
    return flag(this.word(`flags.dnd5e.${name}`, at(this.saved, 'flags', 'dnd5e', name)));
  }

  castingAbility(): string {
    const ofClass = this.classes
      .map((one) => lower(system(one, 'spellcasting.ability')))
      .find(Boolean);
    return (
      this.word('attributes.spellcasting') || ofClass || unknown('it has no spellcasting ability')
    );
  }

  /** The bonuses at these paths as one formula, which may have dice in it. */
  formulaAt(...paths: string[]): string {
    const terms = paths.flatMap((path) =>
      this.changesTo(path).reduce(
        (sum, change) => {
          if (change.mode === 'override') return [text(change.value)];
          return change.mode === 'add' ? [...sum, text(change.value)] : beyondUs(change);
        },
        [text(system(this.saved, path))],
      ),
    );
    return terms.filter(Boolean).join(' + ');
  }

  /** A formula with the dice of its classes' tables written out, as `@scale.monk.die` is "1d6". */
  withScaleDice(formula: string): string {
    return formula.replace(SCALE, (path, owner: string, name: string, part?: string) => {
      const die = scaleAt(this.saved, this.level, owner, name);
      const [count, faces] = [number(at(die, 'number')) ?? 1, number(at(die, 'faces'))];
      if (!faces) return path;
      return part ? `d${faces}` : `${count}d${faces}`;
    });
  }

  /** The set of words at a path. An effect takes one out by adding it with a minus sign. */
  words(path: string, start = items(system(this.saved, path))): string[] {
    const words = new Set(start.map(lower));
    for (const change of this.changesTo(path)) {
      if (change.mode === 'custom') beyondUs(change);
      if (change.mode === 'override') words.clear();
      for (const word of items(change.value).map(lower).join().match(/-?\w+/g) ?? []) {
        if (change.mode === 'subtract' || word.startsWith('-')) words.delete(word.replace('-', ''));
        else words.add(word);
      }
    }
    return [...words];
  }

  /** The value at a path before any effect. Most are saved, and a few follow from others. */
  #start(path: string): number | null {
    const [first, name = '', last = ''] = path.split('.');
    if (first === 'abilities' && last === 'mod') {
      return abilityModifier(this.needed(`abilities.${name}.value`));
    }
    if (first === 'classes' && last === 'levels') return levelsIn(this.saved, name);
    if (first === 'scale') return number(at(scaleAt(this.saved, this.level, name, last), 'value'));
    if (/^abilities\.\w+\.(dc|attack)$/.test(path)) return this.#trained(name, last);
    if (/^attributes\.spell(\.?dc|\.attack|\.?mod)$/.test(path)) {
      return this.number(`abilities.${this.castingAbility()}.${last || name.replace('spell', '')}`);
    }
    if (path === 'details.level') return this.level;
    if (path === 'prof') return this.number('attributes.prof');
    if (path === 'attributes.prof') {
      const byRating = proficiency(system(this.saved, 'details.cr'));
      return this.level > 0 ? Math.max(proficiencyAt(this.level), byRating ?? 0) : byRating;
    }
    if (name === 'movement') return this.#speed(last);
    return this.workOut(system(this.saved, path));
  }

  /** An ability's "dc" or "attack". */
  #trained(ability: string, kind: string): number {
    const bonus = this.needed(`abilities.${ability}.mod`) + this.needed('prof');
    return kind === 'dc' ? 8 + bonus + (this.number('bonuses.spell.dc') ?? 0) : bonus;
  }

  /** A character leaves blank the speeds that come from its species. */
  #speed(mode: string): number | null {
    const given = (movement: unknown): unknown => at(at(movement, 'speeds') ?? movement, mode);
    const own = this.workOut(given(system(this.saved, 'attributes.movement')));
    const born = own ? null : this.workOut(given(species(this.saved, 'movement')));
    return born ?? own;
  }
}
