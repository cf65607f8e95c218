/** What the reader finds in a stat block's prose: all of it that can be tapped. */
import type { Dice } from '$lib/core/dice';
import type { Condition } from '$lib/rules/conditions';
import type { DamageType, Defense } from '$lib/rules/damage-types';
import type { Section } from '../block-text';
import type { Ability } from '$lib/rules/abilities';

export interface Damage {
  dice: Dice;
  /** The figure that the block prints, or else the dice's mean. */
  average: number;
  type: DamageType | null;
}

/** Damage that applies only if the GM says so, with the block's words for when: "with two hands". */
export interface OptionalDamage {
  when: string;
  damage: Damage[];
  /** The key of a trait, such as Charge, whose save comes with it. */
  saveOf?: string;
}

export type Lasts =
  | { kind: 'save' }
  | { kind: 'rounds'; rounds: number }
  | { kind: 'turn'; edge: 'start' | 'end'; of: 'user' | 'target' };

export interface Inflicted {
  condition: Condition;
  /** `null` where the block does not say, or says something that only the GM can judge. */
  lasts: Lasts | null;
  escapeDc: number | null;
  /** The block's words, if it does not always follow: "if the target is Medium or smaller". */
  when: string | null;
  /** The condition that it comes and goes with: "while charmed, the target is incapacitated". */
  during?: Condition;
  endsOnDamage?: true;
}

export interface Save {
  ability: Ability;
  dc: number;
  /** What a failure costs. */
  damage: Damage[];
  /** Whether a success takes half of that damage, or none. */
  half: boolean;
  conditions: Inflicted[];
  /** `length` is in feet. */
  area: {
    shape: 'cone' | 'line' | 'sphere' | 'cube' | 'cylinder' | 'around';
    length: number;
  } | null;
  /** The block's words, if a hit does not always call for it: "if the target is a humanoid". */
  when?: string;
  /** It is known to be a spell's, and so Magic Resistance counts. */
  spell?: true;
}

export interface Attack {
  bonus: number;
  /** In feet. A thrown weapon has both. */
  reach: number | null;
  range: { normal: number; long: number | null } | null;
  /** What every hit deals, which may be nothing. */
  damage: Damage[];
  /** Each is all that the hit deals in place of `damage`. */
  instead: OptionalDamage[];
  /** Each is dealt as well. */
  extra: OptionalDamage[];
  /** What a hit brings with no save. */
  conditions: Inflicted[];
  /** A save that a hit calls for. */
  save: Save | null;
}

export type Does =
  | { kind: 'attack'; attack: Attack }
  | { kind: 'save'; save: Save }
  /** `attacks` is how many it makes, if that is plain. */
  | { kind: 'multiattack'; attacks: number | null }
  | { kind: 'text' };

export type Limit =
  { kind: 'recharge'; on: number } | { kind: 'day'; uses: number } | { kind: 'rest'; uses: number };

export interface ReadFeature {
  /** Unique in its block, and the same each time that the block is read. */
  key: string;
  section: Section;
  /** Without its limit or cost: "Fire Breath". */
  name: string;
  text: string;
  does: Does;
  /** Features with one `pool` share their uses, as a dragon's two breaths do. It is a plain name. */
  limit: (Limit & { pool: string }) | null;
  /** The legendary actions that it costs: 0 for any other kind of feature. */
  cost: number;
}

/** One way to cast a spell. A spell that takes a slot has another for each higher level of slot. */
export interface ReadSpell extends ReadFeature {
  /** The key of the spell as it is listed, at its lowest level. */
  listed: string;
  /** What it costs: "At will", "3rd level" or "3 a day each". */
  heading: string;
  /** What the block adds in brackets: "self only". */
  note: string;
  /** The caster's, where the block gives them. */
  dc: number | null;
  bonus: number | null;
}

export interface ReadBlock {
  features: ReadFeature[];
  spells: ReadSpell[];
  defenses: Defense[];
  magicResistance: boolean;
  evasion: boolean;
  /** Uses a day. */
  legendaryResistance: number;
  /** Uses a round: 0 if it has no legendary actions. */
  legendaryActions: number;
}
