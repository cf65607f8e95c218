import type { LibraryCreature } from '$lib/creatures/library-creature';
import { ABILITIES, type Ability } from '$lib/rules/abilities';
import type { Stats } from '$lib/creatures/stats';
import { CONDITIONS } from '$lib/rules/conditions';
import { AGES, SIZES } from '$lib/rules/sizes';
import { capital } from '$lib/core/words';
import type { Values } from './field.svelte';
import {
  bonus,
  choice,
  count,
  flag,
  length,
  optional,
  several,
  text,
  weight,
  type Param,
} from '$lib/core/params';

const byAbility = <T>(make: (ability: Ability) => T): Record<Ability, T> =>
  Object.fromEntries(ABILITIES.map((ability) => [ability, make(ability)])) as Record<Ability, T>;

/** A creature's numbers as inputs. Any that is left empty stays missing. */
export const STATS_PARAMS = {
  size: choice('Size', SIZES, 'medium'),
  fly: optional(length('Fly speed')),
  walk: optional(length('Walk speed')),
  hover: flag('Hovers'),
  ignoresWind: flag('Ignores wind'),
  ac: optional(count('AC')),
  hp: optional(count('HP')),
  height: optional(length('Height')),
  weight: optional(weight('Weight')),
  gear: optional(weight('Gear')),
  athletics: optional(bonus('Athletics')),
  acrobatics: optional(bonus('Acrobatics')),
  proficiency: optional(bonus('Proficiency')),
  age: optional(choice('Dragon age', AGES, 'adult')),
  immunities: several(choice('Immune to', CONDITIONS, 'prone')),
  ...byAbility<Param<number | null>>((ability) => optional(count(capital(ability)))),
};
type StatsValues = Values<typeof STATS_PARAMS>;

/** A creature of the library, as inputs. */
export const CREATURE_PARAMS = { name: text('Name'), party: flag('In the party'), ...STATS_PARAMS };

export const toFields = ({ abilities, ...rest }: Stats): StatsValues => ({ ...rest, ...abilities });

export const creatureFields = ({
  name,
  party,
  stats,
}: LibraryCreature): Values<typeof CREATURE_PARAMS> => ({ name, party, ...toFields(stats) });

/** Takes the numbers out of the values of a larger form. */
export function toStats(values: StatsValues): Stats {
  const own = Object.entries(values).filter(([name]) => name in STATS_PARAMS);
  const { str, dex, con, int, wis, cha, ...rest } = Object.fromEntries(own) as StatsValues;
  return { ...rest, abilities: { str, dex, con, int, wis, cha } };
}
