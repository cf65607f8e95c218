/** A feature or a weapon, with its enchantments, and with activities whichever dnd5e saved it. */
import { at, flag, isRecord, items, lower, number, text, unwrap } from '../values';
import { beyondUs } from './actor';
import { system } from './documents';
import { itemChanges, type EffectChange } from './effects';

/** Before dnd5e 4 an item did one thing, and had the fields for it at its top. */
function oldActivity(item: unknown): unknown[] {
  const field = (path: string): unknown => system(item, path);
  const kind = lower(field('actionType'));
  if (!kind && !lower(field('activation.type'))) return [];
  const [, distance, means] = /^([mr])([ws])ak$/.exec(kind) ?? [];
  const scaling = lower(field('save.scaling'));
  const calculation = scaling === 'flat' ? '' : scaling.replace(/^spell$/, 'spellcasting');
  const activity = {
    type: distance ? 'attack' : text(field('save.ability')) ? 'save' : 'damage',
    activation: { type: field('activation.type'), value: field('activation.cost') },
    attack: {
      ability: field('ability'),
      bonus: field('attack.bonus') ?? field('attackBonus'),
      flat: field('attack.flat'),
      type: {
        value: distance === 'r' ? 'ranged' : 'melee',
        classification: means === 's' ? 'spell' : 'weapon',
      },
    },
    damage: {
      parts: items(field('damage.parts'))
        .map(items)
        .map(([formula, type]) => ({ custom: { enabled: true, formula }, types: [type] })),
    },
    save: { ability: field('save.ability'), dc: { calculation, formula: field('save.dc') } },
    range: field('range'),
    target: {
      template: {
        type: field('target.type'),
        size: field('target.value'),
        units: field('target.units'),
      },
    },
  };
  return [activity];
}

export class Item {
  readonly name: string;
  readonly isWeapon: boolean;
  /** Saved before dnd5e 4. */
  readonly isOld: boolean;
  readonly activities: unknown[];
  readonly changes: EffectChange[];

  constructor(readonly saved: unknown) {
    const all = system(saved, 'activities');
    const place = (activity: unknown): number => number(at(activity, 'sort')) ?? 0;
    this.name = text(at(saved, 'name'));
    this.isWeapon = lower(at(saved, 'type')) === 'weapon';
    this.isOld = !isRecord(all);
    this.activities = isRecord(all)
      ? Object.values(all).sort((a, b) => place(a) - place(b))
      : oldActivity(saved);
    this.changes = itemChanges(saved);
  }

  /** The value at a path, after its enchantments. */
  get(path: string): unknown {
    return this.changes
      .filter((change) => change.path === path.toLowerCase())
      .reduce(
        (old, change) => {
          const by = text(change.value);
          if (change.mode === 'override') return change.value;
          if (change.mode === 'upgrade') return `max(${text(old) || 0}, ${by})`;
          if (change.mode !== 'add') beyondUs(change);
          return Array.isArray(old) ? [...items(old), by] : `${text(old) || 0} + ${by}`;
        },
        system(this.saved, path),
      );
  }

  /** Its properties were a record of switches before dnd5e 3. */
  has(property: string): boolean {
    const saved = system(this.saved, 'properties');
    const added = this.changes.filter(({ path }) => path === 'properties');
    const all = [...items(saved), ...added.map(({ value }) => value)];
    return flag(at(saved, property)) || all.map(lower).includes(property);
  }

  /** "natural", or a class of weapons such as "martialr". */
  get kind(): string {
    return lower(unwrap(system(this.saved, 'type'), 'value') ?? system(this.saved, 'weaponType'));
  }

  /** The activity with this id, or without an id the first that suits. */
  activity(id: string | undefined, suits: (activity: unknown) => boolean): unknown {
    return this.activities.find(id ? (one) => text(at(one, '_id')) === id : suits);
  }
}

export const isOfType =
  (type: string) =>
  (activity: unknown): boolean =>
    lower(at(activity, 'type')) === type;
