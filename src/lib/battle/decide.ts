import * as v from 'valibot';
import { fail, ok, type Result } from '$lib/core/result';
import type { Units } from '$lib/core/units';
import { ENTITIES, Scene, type Battle } from './battle';
import { diff, type Change } from './changes';
import * as attacks from './combat/attack-actions';
import * as counters from './combat/counter-actions';
import * as drops from './combat/drop-actions';
import * as hp from './combat/hp-actions';
import * as saves from './combat/save-actions';
import * as spells from './combat/spell-actions';
import * as common from './common-actions';
import * as conditions from './effects/condition-actions';
import * as effects from './effects/effect-actions';
import { BattleDraft, Refusal, type NamedRoll } from './draft';
import { settle } from './settle';
import * as broadsides from './ships/broadside-actions';
import * as clocks from './ships/clock-actions';
import * as criticals from './ships/critical-actions';
import * as damage from './ships/damage-actions';
import * as fleet from './ships/fleet-actions';
import * as tender from './ships/tender-actions';
import * as trouble from './ships/trouble-actions';
import * as answers from './sky/answer-actions';
import * as air from './sky/air-actions';
import * as catches from './sky/catch-actions';
import * as falls from './sky/fall-actions';
import * as landings from './sky/landing-actions';
import * as mounts from './sky/mount-actions';
import * as moves from './sky/move-actions';
import * as creatures from './sky/creature-actions';
import * as together from './sky/together-actions';
import * as turns from './turns/turn-actions';

/**
 * Each export of an actions file is an action. It changes the draft's copy of the battle, says what
 * happened, and returns a short label for the Undo button.
 */
const HANDLERS = {
  ...common,
  ...fleet,
  ...damage,
  ...broadsides,
  ...criticals,
  ...trouble,
  ...tender,
  ...clocks,
  ...creatures,
  ...effects,
  ...moves,
  ...falls,
  ...landings,
  ...air,
  ...attacks,
  ...saves,
  ...spells,
  ...drops,
  ...hp,
  ...counters,
  ...conditions,
  ...mounts,
  ...together,
  ...catches,
  ...answers,
  ...turns,
};
type Handlers = typeof HANDLERS;

export type Action = {
  [Type in keyof Handlers]: { type: Type } & (Parameters<Handlers[Type]> extends [
    BattleDraft,
    infer Details,
  ]
    ? Details
    : unknown);
}[keyof Handlers];

/** These are logged even when they leave the battle as it was, as a miss does. No other action is. */
const ALWAYS_LOGGED: readonly Action['type'][] = [
  'broadside',
  'attack',
  'callSave',
  'useFeature',
  'shoveMount',
  'addEffect',
  'castSpell',
  'dropObject',
  'damage',
  'repair',
  'tenderRepair',
  'hurt',
  'heal',
  'dive',
];

export interface Decision {
  battle: Battle;
  changes: Change[];
  text: string;
  label: string;
  rolls: NamedRoll[];
}

/** The first limit that a change breaks. Nothing is written that could not be read back. */
function breach(changes: Change[]): string | undefined {
  return changes
    .filter(({ after }) => after !== null)
    .flatMap(
      ({ kind, after }) =>
        v.safeParse(kind === 'scene' ? Scene : ENTITIES[kind], after).issues ?? [],
    )
    .at(0)?.message;
}

/** What an action does to a battle, with all that follows from it. `battle` is left as it was. */
export function decide(
  battle: Battle,
  action: Action,
  units: Units = 'imperial',
): Result<Decision> {
  const draft = new BattleDraft(battle, units);
  const handler = HANDLERS[action.type] as (draft: BattleDraft, action: Action) => string;
  try {
    const label = handler(draft, structuredClone(action));
    settle(draft);
    const changes = diff(battle, draft.battle);
    const problem = breach(changes);
    if (problem) return fail(problem);
    const isNews = changes.length > 0 || ALWAYS_LOGGED.includes(action.type);
    return ok({
      battle: draft.battle,
      changes,
      label,
      rolls: draft.rolls,
      text: isNews ? draft.sentences.join(' ') : '',
    });
  } catch (error) {
    if (error instanceof Refusal) return fail(error.message);
    throw error;
  }
}
