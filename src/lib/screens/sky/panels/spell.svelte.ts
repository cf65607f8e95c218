import type { CalledSave } from '$lib/battle/combat/save';
import { dice } from '$lib/core/dice';
import { count, optional } from '$lib/core/params';
import type { Ability } from '$lib/rules/abilities';
import type { DamageType } from '$lib/rules/damage-types';
import { Field } from '$lib/ui/fields/field.svelte';

/** A spell that has no stat block, as the GM describes it. */
export class Spell {
  ability = $state<Ability>('dex');
  type = $state<DamageType | null>(null);
  half = $state(true);
  readonly dc: Field<number | null>;

  constructor(dc: number | null) {
    this.dc = new Field(optional(count('DC')), dc);
  }

  get save(): CalledSave {
    const { ability, type, half } = this;
    const damage = [{ dice: dice(0, 6), average: 0, type }];
    return {
      name: 'spell',
      spell: true,
      ability,
      dc: this.dc.value,
      damage,
      half,
      conditions: [],
      area: null,
    };
  }
}
