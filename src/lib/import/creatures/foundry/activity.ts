/** The numbers of an attack or a save, worked out as dnd5e does when it is used. */
import type { Dice } from '$lib/core/dice';
import { at, flag, items, lower, number, text } from '../values';
import { beyondUs, type Actor } from './actor';
import { diceOf } from './dice';
import { system } from './documents';
import { lacksAttunement } from './effects';
import { unknown } from './formula';
import { isOfType, type Item } from './item';

export interface DamagePart {
  dice: Dice;
  types: string[];
}

const DIE_STEPS = [4, 6, 8, 10, 12, 20];
/** An enchantment of one of these changes the activities in ways that are not followed here. */
const UNFOLLOWED = /^(activities[.[]|attack|ability$|damage\.(parts|bonus|types))/;

function formulaOf(field: (path: string) => unknown): string {
  if (flag(field('custom.enabled'))) return text(field('custom.formula'));
  const [count, sides] = [text(field('number')), number(field('denomination'))];
  return [count && sides && `${count}d${sides}`, text(field('bonus'))].filter(Boolean).join(' + ');
}

export class Activity {
  constructor(
    readonly actor: Actor,
    readonly item: Item,
    readonly saved: unknown,
  ) {}

  get(path: string): unknown {
    return at(this.saved, ...path.split('.'));
  }

  get isSpell(): boolean {
    return lower(this.get('attack.type.classification')) === 'spell';
  }

  /** A thrown weapon is both melee and ranged, and so is a natural one with a range. */
  get distances(): ('melee' | 'ranged')[] {
    const { item } = this;
    const own = lower(this.get('attack.type.value'));
    if (own === 'ranged' || (!own && /^(simple|martial)r$/.test(item.kind))) return ['ranged'];
    const isNatural = !own && item.kind === 'natural' && number(item.get('range.value'));
    return item.has('thr') || isNatural ? ['melee', 'ranged'] : ['melee'];
  }

  /** The key of the actor's bonuses to this kind of attack, such as "mwak". */
  get #kind(): string {
    return `${this.distances[0]![0]}${this.isSpell ? 's' : 'w'}ak`;
  }

  /** The abilities that it may use, of which the best counts. */
  #abilities(): string[] {
    const { actor, item } = this;
    const isAttack = isOfType('attack')(this.saved);
    const forSave = text(this.get('save.dc.calculation')) || items(this.get('save.ability'))[0];
    const own = lower(isAttack || item.isOld ? this.get('attack.ability') : forSave);
    if (own === 'none') return [];
    if (own === 'spellcasting' || (!own && this.isSpell)) return [actor.castingAbility()];
    if (own) return [own];
    if (!isAttack) return unknown('it names no ability');
    const isEither = item.isWeapon ? item.kind === 'natural' : !actor.isCharacter;
    if (item.has('fin') || (isEither && !item.isOld)) return ['str', 'dex'];
    return [this.distances[0] === 'ranged' ? 'dex' : 'str'];
  }

  #modifier(): number {
    const all = this.#abilities().map((ability) => this.actor.needed(`abilities.${ability}.mod`));
    return all.length > 0 ? Math.max(...all) : 0;
  }

  amount(formula: unknown): number {
    return this.actor.workOut(formula, new Map([['mod', () => this.#modifier()]])) ?? 0;
  }

  dice(formula: string): Dice {
    return diceOf(this.actor.withScaleDice(formula), (term) => this.amount(term));
  }

  #magic(): number {
    const { item } = this;
    const works = item.isWeapon && item.has('mgc') && !lacksAttunement(item.saved);
    return works ? this.amount(item.get('magicalBonus')) : 0;
  }

  #training(): number {
    const { actor, item } = this;
    const own = system(item.saved, 'proficient');
    const stated = typeof own === 'boolean' ? Number(own) : number(own);
    if (stated !== null) return stated;
    if (!actor.isCharacter || !item.isWeapon || item.kind === 'natural') return 1;
    const base = lower(system(item.saved, 'type.baseItem') ?? system(item.saved, 'baseItem'));
    const known = actor.words('traits.weaponProf.value');
    return Number(known.includes(item.kind.slice(0, 3)) || known.includes(base));
  }

  #checkEnchantments(): void {
    this.item.changes.filter(({ path }) => UNFOLLOWED.test(path)).forEach(beyondUs);
  }

  attackBonus(): number {
    this.#checkEnchantments();
    const own = this.amount(this.get('attack.bonus'));
    if (flag(this.get('attack.flat'))) return own;
    const training = this.#training();
    const trained = training && Math.floor(training * this.actor.needed('prof'));
    const paths = [
      `bonuses.${this.#kind}.attack`,
      `rolls.attack.${this.#kind}.bonus`,
      'rolls.attack.bonus',
    ];
    const general = this.amount(this.actor.formulaAt(...paths));
    return this.#modifier() + trained + own + this.#magic() + general;
  }

  /** `of` is "save" or "check". */
  dc(of = 'save'): number {
    const calculation = lower(this.get(`${of}.dc.calculation`)).replace('initial', '');
    if (!calculation)
      return this.amount(this.get(`${of}.dc.formula`)) || unknown('its DC is blank');
    const ability = calculation === 'spellcasting' ? this.actor.castingAbility() : calculation;
    return this.actor.needed(`abilities.${ability}.dc`);
  }

  /** A weapon's own damage. Its ability is added to a roll, and not to a flat number. */
  #base(twoHanded: boolean): string {
    const { item } = this;
    const base = (path: string): unknown => item.get(`damage.base.${path}`);
    const versatile = (path: string): unknown => {
      const own = item.get(`damage.versatile.${path}`);
      if (path === 'number') return own || base(path);
      if (path !== 'denomination') return own;
      return own || DIE_STEPS.find((sides) => sides > (number(base(path)) ?? Infinity));
    };
    const formula = formulaOf(twoHanded ? versatile : base);
    const isRolled = /d\d/i.test(this.actor.withScaleDice(formula));
    const addsAbility = isRolled && !(this.isSpell && item.kind === 'natural');
    return item.isWeapon && addsAbility && !formula.includes('@mod')
      ? `${formula} + @mod`
      : formula;
  }

  damage(twoHanded = false): DamagePart[] {
    this.#checkEnchantments();
    const { item } = this;
    const isAttack = isOfType('attack')(this.saved);
    const parts = items(this.get('damage.parts') ?? this.get('healing')).map((part) => ({
      formula: formulaOf((path) => at(part, ...path.split('.'))),
      types: at(part, 'types'),
    }));
    if (
      isAttack &&
      item.isWeapon &&
      !item.isOld &&
      lower(String(this.get('damage.includeBase'))) !== 'false'
    ) {
      parts.unshift({ formula: this.#base(twoHanded), types: item.get('damage.base.types') });
    }
    if (twoHanded && item.isOld && parts[0]) parts[0].formula = text(item.get('damage.versatile'));

    return parts
      .filter(({ formula }) => formula)
      .map(({ formula, types }, place) => {
        const paths = [`bonuses.${this.#kind}.damage`, `rolls.damage.${this.#kind}.bonus`];
        const extra =
          isAttack && place === 0 ? [this.#magic(), this.actor.formulaAt(...paths)] : [];
        const whole = [formula, ...extra.filter(Boolean)].join(' + ');
        return { dice: this.dice(whole), types: items(types).map(lower).filter(Boolean) };
      });
  }
}
