/** What the conditions of an attacker and its target do to the attack. */
import type { Condition } from './conditions';
import { exhaustionOnRoll } from './exhaustion';
import { combineEdges, type Edge } from './odds';
import type { Edition } from './settings';

const ATTACKER: Partial<Record<Condition, Edge>> = {
  invisible: 'advantage',
  blinded: 'disadvantage',
  frightened: 'disadvantage',
  poisoned: 'disadvantage',
  prone: 'disadvantage',
  restrained: 'disadvantage',
};

const TARGET: Partial<Record<Condition, Edge>> = {
  blinded: 'advantage',
  paralyzed: 'advantage',
  petrified: 'advantage',
  restrained: 'advantage',
  stunned: 'advantage',
  unconscious: 'advantage',
  invisible: 'disadvantage',
};

const HELPLESS: readonly Condition[] = ['paralyzed', 'unconscious'];

export interface AttackInput {
  attacker: readonly Condition[];
  exhaustion: number;
  /** The attacker is grappled, and not by its target. */
  grappledByAnother: boolean;
  target: readonly Condition[];
  /** They are within 5 ft of each other. */
  close: boolean;
}

export interface Reason {
  edge: Edge;
  whose: 'attacker' | 'target';
  /** It follows "is": "paralyzed", "prone and further off". */
  state: string;
}

export interface AttackEdge {
  edge: Edge;
  reasons: Reason[];
  penalty: number;
  /** Any hit is a critical one. */
  critical: boolean;
}

export function attackEdge(input: AttackInput, edition: Edition): AttackEdge {
  const { close } = input;
  const from = (whose: Reason['whose'], rules: typeof TARGET): Reason[] =>
    input[whose].flatMap((state) => (rules[state] ? { edge: rules[state], whose, state } : []));
  const reasons = [...from('target', TARGET), ...from('attacker', ATTACKER)];

  // The unconscious are prone as well.
  if (input.target.includes('prone') || input.target.includes('unconscious')) {
    reasons.push(
      close
        ? { edge: 'advantage', whose: 'target', state: 'prone and close' }
        : { edge: 'disadvantage', whose: 'target', state: 'prone and further off' },
    );
  }
  if (input.grappledByAnother && edition === '2024') {
    reasons.push({ edge: 'disadvantage', whose: 'attacker', state: 'grappled' });
  }
  const { disadvantage, penalty } = exhaustionOnRoll(input.exhaustion, 'attack', edition);
  if (disadvantage) reasons.push({ edge: 'disadvantage', whose: 'attacker', state: 'exhausted' });

  return {
    edge: combineEdges(...reasons.map(({ edge }) => edge)),
    reasons,
    penalty,
    critical: close && input.target.some((condition) => HELPLESS.includes(condition)),
  };
}
