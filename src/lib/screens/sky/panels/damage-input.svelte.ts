import { formatDice, roll } from '$lib/core/dice';
import { parseNumber } from '$lib/core/numbers';
import { totalOf, type Rolled } from '$lib/core/rolled';
import type { Damage } from '$lib/creatures/features/reading';

/** A box on the panel: one of the damage's parts, or all of them together. */
export interface Box {
  label: string;
  text: string;
  problem: string | null;
}

const describe = ({ dice, type }: Damage): string =>
  [dice.terms.length > 0 && formatDice(dice), type].filter(Boolean).join(' ');

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

/** Damage as the GM gives it: typed from the table's dice, rolled here, or averaged. */
export class DamageInput {
  #way = $state.raw<'average' | { rolls: Record<string, number[]> } | { typed: string[] }>({
    typed: [],
  });

  constructor(
    readonly parts: () => Damage[],
    /** Whether one total will do for all the parts. */
    readonly together: () => boolean,
  ) {}

  get hasDice(): boolean {
    return this.parts().some(({ dice }) => dice.terms.length > 0);
  }

  roll(): void {
    this.#way = { rolls: {} };
  }

  average(): void {
    this.#way = 'average';
  }

  get isTyped(): boolean {
    return this.#way !== 'average' && 'typed' in this.#way;
  }

  type(box: number, text: string): void {
    this.#way = { typed: this.boxes.map((each, at) => (at === box ? text : each.text)) };
  }

  /** Dice that have been rolled keep their faces, while a critical or a choice brings in others. */
  get #untyped(): Rolled[] | null {
    const way = this.#way;
    if (way === 'average') return this.parts().map(({ average }) => ({ total: average }));
    if ('typed' in way) return null;
    return this.parts().map(({ dice }, at) => {
      const key = `${at} ${formatDice(dice)}`;
      return { faces: (way.rolls[key] ??= roll(dice, Math.random).faces) };
    });
  }

  get boxes(): Box[] {
    const parts = this.parts();
    const groups = this.together() ? [parts] : parts.map((part) => [part]);
    const totals = this.#untyped?.map((rolled, at) => totalOf(parts[at]!.dice, rolled));
    const way = this.#way;
    // A total that was typed for one box does not stand for the first of two.
    const typed =
      way !== 'average' && 'typed' in way && way.typed.length === groups.length ? way.typed : [];
    return groups.map((group, at) => {
      const text = totals ? `${groups.length === 1 ? sum(totals) : totals[at]}` : (typed[at] ?? '');
      const read = text ? parseNumber(text, { whole: true, unit: 'HP' }, 'imperial') : null;
      const label = group.map(describe).filter(Boolean).join(' + ') || 'Damage';
      return { label, text, problem: read?.ok === false ? read.problem : null };
    });
  }

  /** As an action carries it; `null` until there is a good number in every box. */
  get rolled(): Rolled[] | null {
    if (this.parts().length === 0) return [];
    const typed = (): Rolled[] | null => {
      const read = this.boxes.map(({ text }) =>
        parseNumber(text, { whole: true, unit: 'HP' }, 'imperial'),
      );
      return read.every((one) => one.ok) ? read.map(({ value }) => ({ total: value })) : null;
    };
    return this.#untyped ?? typed();
  }
}
