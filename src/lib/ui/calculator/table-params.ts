/** Rule settings as inputs. A link that leaves one out uses the table's, and none is remembered. */
import { fallRateName } from '$lib/rules/descent';
import { DIAGONAL_NAMES, DIAGONALS, EDITIONS, FALL_RATES } from '$lib/rules/table';
import { settings } from '$lib/settings/current.svelte';
import { choice, type Param } from '../fields/params';

const following = <T>(current: () => T, param: Param<T>): Param<T> => ({
  ...param,
  get fallback() {
    return current();
  },
});

export const TABLE_PARAMS = {
  edition: following(() => settings.edition, choice('Edition', EDITIONS, '2014')),
  fallRate: following(
    () => settings.fallRate,
    choice('Fall rate', FALL_RATES, '600', fallRateName),
  ),
  diagonals: following(
    () => settings.diagonals,
    choice('Diagonals', DIAGONALS, 'longest', (rule) => DIAGONAL_NAMES[rule]),
  ),
};
