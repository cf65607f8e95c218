/** The limits that a stat block prints in a feature's name. */
import { number, text } from '../values';
import { MISSING } from './prose';

export const recharge = (least: unknown): string =>
  number(least) === 6 ? 'Recharge 6' : `Recharge ${number(least) ?? MISSING}–6`;

export const perDay = (uses: unknown, inLair?: unknown): string =>
  `${number(uses) ?? MISSING}/Day${text(inLair) && `, or ${text(inLair)}/Day in Lair`}`;

export const AFTER_REST = 'Recharges after a Short or Long Rest';
export const AFTER_LONG_REST = 'Recharges after a Long Rest';

export const costs = (actions: unknown): string =>
  (number(actions) ?? 1) > 1 ? `Costs ${number(actions)} Actions` : '';

const USES = /\brecharge|\d ?\/ ?[a-z]/i;
const COST = /\bcosts \d|\d actions\b/i;

/** A name with each of these limits in brackets, unless it has one of that kind already. */
export const limited = (name: string, ...limits: string[]): string =>
  limits.reduce((whole, limit) => {
    const has = [USES, COST].some((kind) => kind.test(limit) && kind.test(name));
    return !limit || has || name.includes(`(${limit})`) ? whole : `${whole} (${limit})`;
  }, name);
