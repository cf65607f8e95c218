import { afterNavigate } from '$app/navigation';
import type { Creature, Stats } from '$lib/creatures/creature';
import type { RulingId } from '$lib/rules/catalogue';
import type { Table } from '$lib/rules/table';
import { settings } from '$lib/settings/current.svelte';
import { recall, remember } from '$lib/settings/memory';
import { keepInLink } from '../link.svelte';
import { Form, type Field, type Values } from '../fields/field.svelte';
import type { Param } from '../fields/params';
import { picked } from './picked.svelte';
import { makeQuery, parseQuery } from './query';
import { TABLE_PARAMS } from './table-params';

type Params = Record<string, Param<unknown>>;

/** What a creature gives a calculator. `null` is a number that it lacks, which must be typed. */
export type Fill<P extends Params> = (stats: Stats) => {
  [Name in keyof P]?: Values<P>[Name] | null;
};

interface Remembered {
  /** Only what the user gave. A creature's numbers are left out, so that they go when it does. */
  texts?: Record<string, string>;
  /** The pick, if any, that these were typed over. */
  stamp: number | null;
}

/** As a link holds it. A field with a problem has no value to give. */
const written = (field: Field<unknown>): string =>
  field.problem ? '' : field.param.write(field.value);

/** A calculator's fields, kept in its link and remembered between visits. */
export class Inputs<P extends Params> extends Form<P> {
  /** False until the link has been read. */
  ready = $state(false);
  /** The pick that the fields were filled in for. */
  #stamp = $state<number | null>(null);
  #faulted = $state.raw<Field<unknown>[]>([]);

  constructor(
    readonly id: RulingId,
    params: P,
    readonly fill?: Fill<P>,
  ) {
    super(params);
    afterNavigate(() => this.#open(location.search));
    keepInLink(() => this.#query);
    $effect(() => {
      if (this.ready && !this.problem) remember(`inputs:${id}`, this.#remembered);
    });
  }

  /** The table's settings, with any that this calculator overrides. */
  get table(): Table {
    const own = this.entries.filter(([name]) => name in TABLE_PARAMS);
    return { ...settings, ...Object.fromEntries(own.map(([name, { value }]) => [name, value])) };
  }

  /** Whether the fields still hold the picked creature's numbers. */
  get filled(): boolean {
    return this.#filling.every(([field, text]) => written(field) === text);
  }

  fillIn(): void {
    for (const [field, text] of this.#filling) this.#load(field, text);
    this.#stamp = picked.stamp;
  }

  /** Fills in every calculator for a creature, or takes the last one's numbers out of them. */
  pick(creature: Creature | null): void {
    for (const field of this.#fromCreature) this.#reset(field);
    picked.creature = creature;
    this.fillIn();
  }

  /**
   * A field that a page would hide must show while it has a problem. If a link or a creature
   * caused that, it goes on showing, so that it does not vanish at the first good digit.
   */
  needsMending(field: Field<unknown>): boolean {
    return field.problem !== null || this.#faulted.includes(field);
  }

  /** Each field that the picked creature fills in, with its text as a link would hold it. */
  get #filling(): [Field<unknown>, string][] {
    const given = picked.creature && this.fill?.(picked.creature.stats);
    return this.entries.flatMap(([name, field]) => {
      const value = given?.[name];
      return value === undefined ? [] : [[field, value === null ? '' : field.param.write(value)]];
    });
  }

  get #fromCreature(): Field<unknown>[] {
    if (this.#stamp !== picked.stamp) return [];
    return this.#filling.flatMap(([field, text]) => (written(field) === text ? field : []));
  }

  /** A blank goes into the link, lest a reload bring an old number back. A mistake does not. */
  get #query(): string | null {
    const mistaken = this.entries.some(([, field]) => field.problem && field.text('imperial'));
    if (!this.ready || mistaken) return null;
    return makeQuery(this.entries.map(([name, field]) => [name, field.param, written(field)]));
  }

  get #remembered(): Remembered {
    const filled = this.#fromCreature;
    const own = this.entries.filter(
      ([name, field]) => !(name in TABLE_PARAMS) && !filled.includes(field),
    );
    const texts = Object.fromEntries(own.map(([name, field]) => [name, written(field)]));
    return { texts, stamp: this.#stamp };
  }

  #reset(field: Field<unknown>): void {
    const { usual, fallback } = field.param;
    field.set(usual ? usual(settings.units) : fallback);
  }

  /** Only feet and pounds are shown afresh. Other text may name a unit that the page must see. */
  #load(field: Field<unknown>, text: string): void {
    if (field.param.kind?.measure) field.load(text);
    else field.type(text, 'imperial');
    if (field.problem) this.#faulted = [...this.#faulted, field];
  }

  #open(search: string): void {
    this.#faulted = [];
    if (search) this.#openLink(search);
    else this.#openRemembered();
    this.ready = true;
  }

  #openLink(search: string): void {
    const textsOf = parseQuery(search);
    for (const [name, field] of this.entries) {
      const texts = textsOf(name);
      field.set(field.param.fallback);
      if (texts[0] !== undefined) this.#load(field, texts[0]);
      if (texts.length > 1) field.problem = 'The link gives it twice.';
    }
    this.#stamp = this.filled ? picked.stamp : null;
  }

  #openRemembered(): void {
    const last = recall<Remembered>(`inputs:${this.id}`);
    const filling = this.#filling;
    for (const [name, field] of this.entries) {
      const typed = last?.texts?.[name];
      const filled = filling.find(([each]) => each === field)?.[1];
      const text = last?.stamp === picked.stamp ? (typed ?? filled) : (filled ?? typed);
      this.#reset(field);
      if (text !== undefined) this.#load(field, text);
    }
    this.#stamp = picked.stamp;
  }
}
