import { untrack } from 'svelte';
import { afterNavigate, goto } from '$app/navigation';
import {
  isSetting,
  tableWith,
  type Calculator,
  type Given,
} from '$lib/rules/calculators/calculator';
import {
  GIVEN_TWICE,
  linkParams,
  makeQuery,
  parseQuery,
  writeValues,
  type Texts,
} from '$lib/rules/calculators/link';
import type { Params } from '$lib/core/params';
import type { TableSettings } from '$lib/rules/settings';
import { settings } from '$lib/app/settings.svelte';
import { Form, type Field } from '$lib/ui/fields/field.svelte';
import { Late } from '$lib/ui/late.svelte';
import { keepInLink } from '$lib/ui/link.svelte';
import { keepInputs, lastInputs } from './last-inputs';
import { picked } from '$lib/app/picked.svelte';
import type { PickedCreature } from '$lib/app/remembered';

/** The rulings' builders, which a calculator needs only once a creature is picked. */
export const filler = new Late(() => import('$lib/rules/calculators/fill'));

/** A rule setting starts as the table's, and is never remembered. */
function followingTable<P extends Params>(params: P): P {
  const following = Object.entries(params).map(([name, param]) => [
    name,
    isSetting(name)
      ? {
          ...param,
          fleeting: true,
          get fallback() {
            return settings[name];
          },
        }
      : param,
  ]);
  return Object.fromEntries(following) as P;
}

/** A calculator's fields, kept in its link and remembered between visits. */
export class Inputs<P extends Params, Input, T> extends Form<P> {
  readonly calculator: Calculator<P, Input, T>;
  /** False until the link has been read. */
  ready = $state(false);
  #faulted = $state.raw<Field<unknown>[]>([]);
  /** The fields as they last stood. Whatever differs from this, the user has just set. */
  #seen: Texts = {};

  constructor(calculator: Calculator<P, Input, T>) {
    const params = followingTable(calculator.params);
    super(params);
    this.calculator = { ...calculator, params };
    afterNavigate(() => void this.#open(location.search));
    keepInLink(() => this.#query({}));
    $effect(() => {
      const texts = this.#texts;
      if (this.ready) untrack(() => this.#remember(texts));
    });
  }

  /** The table's settings, with any that this calculator overrides. */
  get table(): TableSettings {
    return tableWith(this.values, settings);
  }

  /** Whom the ruling is about: the picked creature, or one that the link names. */
  get name(): string {
    return this.#texts.name ?? '';
  }

  /** The picked creature, if the ruling is about it. */
  get creature(): PickedCreature | null {
    return picked.creature?.name.trim() === this.name ? picked.creature : null;
  }

  /** Whether the fields still hold the picked creature's numbers. */
  get filled(): boolean {
    const texts = this.#texts;
    return Object.entries(this.#filling).every(([name, text]) => texts[name] === text);
  }

  /** Puts in the picked creature's numbers or, with none picked, takes the last one's out. */
  fillIn(): void {
    const { fills = [] } = this.calculator;
    this.#load(this.#filling, (name) => name === 'name' || fills.includes(name));
    keepInputs(this.calculator, { texts: {}, stamp: picked.stamp }, fills);
  }

  pick(creature: PickedCreature | null): void {
    picked.creature = creature;
    this.fillIn();
  }

  pickPassenger(creature: PickedCreature): void {
    const texts = filler.module?.passengerFill(this.calculator, creature, this.table) ?? {};
    for (const [name, field] of this.entries) if (name in texts) field.load(texts[name]!);
  }

  /** Changes inputs with a new entry in the browser's history, so that Back undoes the change. */
  step(values: Given<P>): void {
    const changes = writeValues(this.calculator.params, values);
    const query = this.#query(changes);
    if (query === null) this.#load(changes, (name) => name in changes);
    else if (query !== this.#query({})) void goto(`?${query}`, { keepFocus: true, noScroll: true });
  }

  /**
   * A field that a page would hide must show while it has a problem. If a link or a creature
   * caused that, it goes on showing, so that it does not vanish at the first good digit.
   */
  needsMending(field: Field<unknown>): boolean {
    return field.problem !== null || this.#faulted.includes(field);
  }

  /** Each field as a link would hold it. One with a problem is blank. */
  get #texts(): Texts {
    return Object.fromEntries(
      this.entries.map(([name, { param, value, problem }]) => [
        name,
        problem ? '' : param.write(value),
      ]),
    );
  }

  get #filling(): Texts {
    const { creature } = picked;
    return (creature && filler.module?.fillFor(this.calculator, creature, settings)) ?? {};
  }

  /** The link's query, or `null` while a field holds a mistake. A blank is kept, so a reload keeps it. */
  #query(changes: Texts): string | null {
    const mistaken = this.entries.some(([, field]) => field.problem && field.text('imperial'));
    if (!this.ready || mistaken) return null;
    return makeQuery(linkParams(this.calculator.params, { ...this.#texts, ...changes }));
  }

  #remember(now: Texts): void {
    const texts: Texts = {};
    for (const [name, { param, problem }] of this.entries) {
      if (now[name] === this.#seen[name] || problem || param.fleeting) continue;
      // A number's unit is remembered with it, as it would mean something else in another.
      for (const kept of [name, param.unitIn?.name ?? name]) texts[kept] = now[kept]!;
    }
    this.#seen = now;
    if (Object.keys(texts).length === 0) return;
    const stamp = this.creature && picked.stamp;
    const newPick = stamp !== null && stamp !== lastInputs(this.calculator).stamp;
    keepInputs(this.calculator, { texts, stamp }, (newPick && this.calculator.fills) || []);
  }

  /** Sets the chosen fields to these texts, or else to their defaults: a link's, or a blank form's. */
  #load(texts: Partial<Texts>, chosen: (name: string) => boolean, linked = false): void {
    for (const [name, field] of this.entries.filter(([name]) => chosen(name))) {
      const { usual, fallback } = field.param;
      const text = texts[name];
      field.set(usual && !linked ? usual(settings.units) : fallback);
      if (text !== undefined) field.load(text);
      if (field.problem) this.#faulted = [...this.#faulted, field];
    }
    this.#seen = this.#texts;
  }

  async #open(search: string): Promise<void> {
    const filling = picked.creature && this.calculator.fills && filler.load();
    if (filling && !search) await filling;
    this.#faulted = [];
    if (search) {
      const given = parseQuery(this.calculator.params, search);
      const first = Object.entries(given).map(([name, texts]) => [name, texts[0]]);
      this.#load(Object.fromEntries(first) as Texts, () => true, true);
      for (const [name, field] of this.entries)
        if (given[name]![1] !== undefined) field.problem = GIVEN_TWICE;
    } else {
      const { texts, stamp } = lastInputs(this.calculator);
      const filled = this.#filling;
      this.#load(
        stamp === picked.stamp ? { ...filled, ...texts } : { ...texts, ...filled },
        () => true,
      );
    }
    this.ready = true;
  }
}
