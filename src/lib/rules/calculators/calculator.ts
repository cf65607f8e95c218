/** A calculator is a ruling with the parameters of its link. Its page only draws them. */
import type { RulingId } from '../catalogue';
import { LIMITS } from '$lib/core/limits';
import { choice, type Param, type Params, type Values } from '$lib/core/params';
import { ok } from '$lib/core/result';
import type { Rule } from '../ruling';
import { RULE_SETTINGS, type Setting, type TableSettings } from '../settings';

/** Values for some of its parameters. `null` is a number that is missing, and must be typed. */
export type Given<P extends Params> = { [Name in keyof P]?: Values<P>[Name] | null };

export interface Calculator<P extends Params = Params, Input = unknown, T = unknown> {
  id: RulingId;
  params: P;
  /** Turns the parameters' values into the ruling's input, and rules on it. */
  rule: Rule<Values<P>, T>;
  /** The other way: the values that stand for an input. */
  values(input: Input): Given<P>;
  /** The parameters that picking a creature fills in. */
  fills?: readonly (keyof P)[];
}

/** Gives its argument back, so that TypeScript infers a calculator's types from it. */
export const calculator = <P extends Params, Input, T>(
  described: Calculator<P, Input, T>,
): Calculator<P, Input, T> => described;

const param = <Choice extends string>({ label, choices, name }: Setting<Choice>): Param<Choice> =>
  choice(label, choices, choices[0]!, name);

/** Rule settings as parameters. A link that leaves one out uses the table's. */
export const SETTING_PARAMS = {
  edition: param(RULE_SETTINGS.edition),
  fallRate: param(RULE_SETTINGS.fallRate),
  diagonals: param(RULE_SETTINGS.diagonals),
};

export const isSetting = (name: string): name is keyof typeof SETTING_PARAMS =>
  name in SETTING_PARAMS;

/** The table, with any settings that are among a calculator's values. */
export const tableWith = (values: object, table: TableSettings): TableSettings => ({
  ...table,
  ...Object.fromEntries(Object.entries(values).filter(([name]) => isSetting(name))),
});

/** Whom a ruling is about. It changes no answer. */
export const NAME_PARAM: Param<string> = {
  label: 'Name',
  fallback: '',
  fleeting: true,
  read: (text) => ok(text.trim().slice(0, LIMITS.name)),
  write: String,
};
