import { afterNavigate } from '$app/navigation';
import type { Stats } from '$lib/creatures/creature';
import type { RulingId } from '$lib/rules/catalogue';
import type { Table } from '$lib/rules/table';
import { settings } from '$lib/settings/current.svelte';
import { recall, remember } from '$lib/settings/memory';
import { keepInLink } from '../link.svelte';
import { Form, type Field, type Values } from '../fields/field.svelte';
import type { Param } from '../fields/params';
import { picked } from './picked.svelte';
import { TABLE_PARAMS } from './table-params';

type Params = Record<string, Param<unknown>>;

/** What a creature gives a calculator. `null` is a number that it lacks, which must be typed. */
export type Fill<P extends Params> = (stats: Stats) => {
  [Name in keyof P]?: Values<P>[Name] | null;
};

interface Remembered {
  query: string;
  stamp: number | null;
}

const linkName = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** A calculator's fields, kept in its link and remembered between visits. */
export class Inputs<P extends Params> extends Form<P> {
  /** False until the link has been read. */
  ready = $state(false);

  constructor(
    readonly id: RulingId,
    params: P,
    readonly fill?: Fill<P>,
  ) {
    super(params);
    afterNavigate(() => this.#open(location.search));
    keepInLink(() => (this.#settled ? this.#query(this.entries) : null));
    $effect(() => {
      if (!this.#settled) return;
      const query = this.#query(this.entries.filter(([name]) => !(name in TABLE_PARAMS)));
      remember(`inputs:${id}`, { query, stamp: picked.stamp } satisfies Remembered);
    });
  }

  get #settled(): boolean {
    return this.ready && !this.problem;
  }

  /** The table's settings, with any that this calculator overrides. */
  get table(): Table {
    const own = this.entries.filter(([name]) => name in TABLE_PARAMS);
    return { ...settings, ...Object.fromEntries(own.map(([name, { value }]) => [name, value])) };
  }

  /** Each field that the picked creature fills in, with its text as a link would hold it. */
  get #filling(): [Field<unknown>, string][] {
    const given = picked.creature && this.fill?.(picked.creature.stats);
    return this.entries.flatMap(([name, field]) => {
      const value = given?.[name];
      return value === undefined ? [] : [[field, value === null ? '' : field.param.write(value)]];
    });
  }

  /** Whether the fields still hold the picked creature's numbers. */
  get filled(): boolean {
    return this.#filling.every(
      ([field, text]) => (field.problem ? '' : field.param.write(field.value)) === text,
    );
  }

  fillIn(): void {
    for (const [field, text] of this.#filling) field.load(text);
  }

  #open(search: string): void {
    const last = search ? null : recall<Remembered>(`inputs:${this.id}`);
    const link = new URLSearchParams(search || last?.query); // eslint-disable-line svelte/prefer-svelte-reactivity
    for (const [name, field] of this.entries) {
      const texts = link.getAll(linkName(name));
      const { fallback, usual } = field.param;
      field.set(!search && usual ? usual(settings.units) : fallback);
      if (texts[0] !== undefined) field.load(texts[0]);
      if (texts.some((text) => text !== texts[0])) field.problem = 'The link gives it twice.';
    }
    if (!search && last?.stamp !== picked.stamp) this.fillIn();
    this.ready = true;
  }

  /** Leaves out only what is blank or off both here and by default. */
  #query(entries: [string, Field<unknown>][]): string {
    return entries
      .flatMap(([name, { param, value }], index) => {
        const text = param.write(value);
        const unused =
          index > 0 && /^(false|none|)$/.test(text) && text === param.write(param.fallback);
        return unused ? [] : `${linkName(name)}=${encodeURIComponent(text).replaceAll('%2C', ',')}`;
      })
      .join('&');
  }
}
