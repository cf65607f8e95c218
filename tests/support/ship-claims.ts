/**
 * Each sentence that the log can say of ships, and what must be so for it to be true. The checks
 * read the stored state alone, and call none of the code that writes the sentences.
 */
import { CRITICAL_RULES } from '../../src/lib/rules/ships/critical';
import { subsystemRule, SUBSYSTEMS } from '../../src/lib/rules/ships/subsystems';

const SHIP = '(?<ship>Cruzado|Helios Tender|Ship \\d+)';
const OTHER = SHIP.replace('ship', 'other');
const GAUGE = '(?<gauge>Vessel|Hull|Lift|Rigging|Weapons|Crew|Bridge)';
const STATE = '(, (?<state>sound|degraded|failed|half or less|out of the fight))?';
const CLOCK = '(?<clock>Descent|Drift|Pressure spike|Fire \\d+)';
const FIELD = 'in a Fortera field: (?<kind>.+)';

const STOPGAPS = {
  'the stabilising': 'hull',
  'the emergency lift': 'lift',
  'the jury rig': 'lift',
  'the rally': 'crew',
  'the other officer’s command': 'bridge',
};
const REMEDIES = { damage: 'Repair', depletion: 'Resupply', miscalibration: 'Tune' };

const systemOf = (gauge) => (gauge === 'Rigging' ? 'lift' : gauge.toLowerCase());
const gaugeOf = ({ hp, systems }, gauge) =>
  systems[systemOf(gauge)] ?? { hp, max: SUBSYSTEMS.reduce((sum, s) => sum + systems[s].max, 0) };

function stateOf(ship, gauge) {
  const { hp, max } = gaugeOf(ship, gauge);
  const [hurt, gone] =
    gauge === 'Vessel' ? ['half or less', 'out of the fight'] : ['degraded', 'failed'];
  return hp === 0 ? gone : hp <= max / 2 ? hurt : 'sound';
}

const fieldOf = (battle, ship) =>
  ship?.vessel.surface ? null : (ship?.field ?? battle.scene.field);

export const hasLift = (battle, ship) =>
  (ship.systems.lift.hp > 0 || ship.systems.lift.stopgap) &&
  fieldOf(battle, ship)?.lift !== 'prevented';

const lashed = ({ lashings }, a, b) =>
  Object.values(lashings).some(({ ships }) => ships.includes(a.id) && ships.includes(b.id));
const count = ({ criticals }, name) =>
  criticals.filter((c) => CRITICAL_RULES[c].name === name).length;
const rigged = ({ was, now }, system) =>
  !was.systems[system].stopgap && now.systems[system].stopgap;
const appeared = ({ was, now }, marks, what) =>
  !was[marks].includes(what) && now[marks].includes(what);
const cleared = ({ was, now }, marks, what) => appeared({ was: now, now: was }, marks, what);
const started = (c, holds) => c.clocks.some(([was, now]) => !was && now && holds(now));
const ended = (c, holds = () => true) => c.clocks.some(([was, now]) => was && !now && holds(was));
const stands = (c, holds) => c.clocks.some(([, now]) => now && holds(now));

/** A claim is about the ship, gauge and clock that were last named: `was` before, and `now` after. */
export const CLAIMS = Object.entries({
  [`${SHIP} joins the battle( at (?<a>\\d+) ft)?(?<b>, hidden from the players)?`]: ({
    was,
    now,
    a = 0,
    b,
  }) => !was && now.altitude === +a && now.hidden === Boolean(b),
  [`${SHIP} takes (?<a>\\d+)`]: ({ was, now, a }) => now.hp === Math.max(0, was.hp - a),
  [`${SHIP} is repaired by (?<a>\\d+)`]: ({ was, now, a }) => a > 0 && now.hp - was.hp === +a,
  [`${GAUGE} (?<a>\\d+) → (?<b>\\d+)${STATE}`]: ({ was, now, gauge, a, b, state = 'sound' }) =>
    gaugeOf(was, gauge).hp === +a && gaugeOf(now, gauge).hp === +b && stateOf(now, gauge) === state,
  [`${SHIP} has new maximums`]: ({ was, now }) =>
    SUBSYSTEMS.some((s) => was.systems[s].max !== now.systems[s].max),
  [`${GAUGE} (?<a>\\d+ of \\d+) → (?<b>\\d+ of \\d+)${STATE}`]: ({
    was,
    now,
    gauge,
    a,
    b,
    state = 'sound',
  }) =>
    [was, now]
      .map((ship) => gaugeOf(ship, gauge))
      .every(({ hp, max }, n) => `${hp} of ${max}` === [a, b][n]) && stateOf(now, gauge) === state,
  [`${SHIP}: (?<what>AC|top speed) (?<a>\\d+) → (?<b>\\d+)`]: ({ was, now, what, a, b }) =>
    [was, now].every(
      ({ vessel }, n) => (what === 'AC' ? vessel.ac : vessel.topSpeed) === +[a, b][n],
    ),
  [`${SHIP} (?<a>now|no longer) offers a tender’s services`]: ({ was, now, a }) =>
    was.vessel.tender !== now.vessel.tender && now.vessel.tender === (a === 'now'),
  [`${SHIP} slows to its top speed`]: ({ was, now }) =>
    now.knots < was.knots && now.knots === now.vessel.topSpeed,
  [`${SHIP} fires a Broadside at ${OTHER}, and (?<a>hits|misses)`]: ({ action, now, other, a }) =>
    action.ship === now.id &&
    action.target === other.id &&
    action.attempt.succeeds === (a === 'hits'),
  ['Attack bonus for (?<what>.+): (?<a>\\+\\d+|not given)']: ({ after, what, a }) =>
    after.calls[`attack:${what}`] === (+a || undefined),

  [`${SHIP}: Stabilised: the hull holds for now`]: (c) => rigged(c, 'hull'),
  [`${SHIP}: (Emergency lift is rigged: it flies|Jury-rigged: it sails) for now`]: (c) =>
    rigged(c, 'lift') && hasLift(c.after, c.now),
  [`${SHIP}: Emergency lift is rigged, but the field prevents Lift`]: (c) =>
    rigged(c, 'lift') && !hasLift(c.after, c.now),
  [`${SHIP}: Rallied: the crew can act again`]: (c) => rigged(c, 'crew'),
  [`${SHIP}: Another officer has taken command`]: (c) => rigged(c, 'bridge'),
  [`${SHIP}: ${GAUGE} gives way again`]: ({ was, now, gauge }) =>
    rigged({ was: now, now: was }, systemOf(gauge)),
  ['That ends (?<what>.+)']: ({ was, now, what }) => rigged({ was: now, now: was }, STOPGAPS[what]),
  [`${SHIP} is lost`]: ({ was, now }) => !was.lost && now.lost,
  [`${SHIP} is back in the fight`]: ({ was, now }) => was.lost && !now.lost && now.hp > 0,
  [`${SHIP} is no longer lost, but still has no HP`]: ({ was, now }) =>
    was.lost && !now.lost && now.hp === 0,
  [`Critical on ${SHIP}: (?<what>.+)`]: ({ was, now, what }) =>
    what === 'Pressure spike' || count(now, what) === count(was, what) + 1,
  [`${SHIP}: (?<what>.+) is over`]: ({ was, now, what }) =>
    count(was, what) > 0 && count(now, what) === 0,
  [`${SHIP}: (?<what>.+) is dealt with, and there is another`]: ({ was, now, what }) =>
    count(now, what) > 0 && count(now, what) < count(was, what),

  [`${SHIP}: Reserve (?<a>\\d+) → (?<b>\\d+)(, empty)?`]: ({ was, now, a, b }) =>
    was.reserve === +a && now.reserve === +b,
  [`${SHIP} transfers (?<a>\\d+) Reserve`]: ({ was, now, a }) => was.reserve - now.reserve === +a,
  [`${SHIP} leaks (?<a>\\d+) Reserve a round`]: ({ now, a }) => now.leak === +a,
  [`${SHIP}’s leak is stopped`]: ({ was, now }) => was.leak > 0 && now.leak === 0,
  [`${SHIP}: Helm has run out`]: (c) => appeared(c, 'depleted', 'Helm'),
  [`${SHIP}: Helm is resupplied`]: (c) => cleared(c, 'depleted', 'Helm'),
  [`${SHIP}: Helm is miscalibrated`]: (c) => appeared(c, 'miscalibrated', 'Helm'),
  [`${SHIP}: Helm is tuned`]: (c) => cleared(c, 'miscalibrated', 'Helm'),
  [`${SHIP} sends a repair party`]: ({ action, now }) => action.tender === now.id,
  [`${OTHER} (recalibrates|stabilises) ${SHIP}(’s containment)?`]: ({ action, now, other }) =>
    action.tender === other.id && action.ship === now.id,

  [`(${SHIP}|The whole battle) is ${FIELD}`]: ({ after, now, kind }) =>
    fieldOf(after, now).kind === kind.toLowerCase().replace(' ', '-'),
  ['Lift is (?<what>impaired|prevented)']: ({ after, now, what }) =>
    fieldOf(after, now).lift === what,
  [`(${SHIP}|The whole battle) is clear of its Fortera field`]: ({ before, after, was, now }) =>
    fieldOf(before, was) && !fieldOf(after, now),
  ['Still in a field of their own: (?<what>.+)']: ({ what, named }) =>
    what.split(/, | and /).every((name) => named(name).field),

  [`${SHIP} and ${OTHER} are (?<what>lashed together|cut loose)`]: ({
    before,
    after,
    now,
    other,
    what,
  }) =>
    lashed(before, now, other) !== lashed(after, now, other) &&
    lashed(after, now, other) === (what !== 'cut loose'),
  ['Warning: They are (?<a>\\d+) ft apart in altitude']: ({ action, after, a }) =>
    Math.abs(after.ships[action.ships[0]].altitude - after.ships[action.ships[1]].altitude) === +a,
  [`(Warning: )?${SHIP} has lost (?<what>Lift|Rigging)( while lashed to ${OTHER})?`]: ({
    after,
    now,
    other,
    what,
  }) =>
    !hasLift(after, now) &&
    now.vessel.surface === (what === 'Rigging') &&
    (!other || lashed(after, now, other)),
  [`Warning: ${SHIP} has changed altitude while lashed to ${OTHER}`]: ({
    after,
    was,
    now,
    other,
  }) => was.altitude !== now.altitude && lashed(after, now, other),

  ['Round (?<a>\\d+)']: ({ after, a }) => after.scene.round === +a,
  [`${SHIP}’s (descent|drift) clock starts(, at your (?<a>\\d+) ft a round)?`]: (c) =>
    !hasLift(c.after, c.now) && started(c, ({ rate }) => rate === (c.a ? +c.a : null)),
  [`${SHIP} (has Lift again|no longer drifts)`]: ({ before, after, was, now }) =>
    !hasLift(before, was) && hasLift(after, now),
  [`${SHIP} sinks to ((?<a>\\d+) ft|the ground: its descent clock is full)`]: ({
    was,
    now,
    a = 0,
  }) => now.altitude < was.altitude && now.altitude === +a,
  [`${CLOCK} on ${SHIP} starts(: 0 of (?<a>\\d+|\\?))?`]: (c) =>
    started(c, ({ length }) => !c.a || length === (+c.a || null)),
  [`${CLOCK} on ${SHIP}: (?<a>\\d+) ft a round(?<b>, paused)?`]: (c) =>
    stands(c, ({ rate, perRound }) => rate === +c.a && perRound === !c.b),
  [`${CLOCK} on ${SHIP}: (?<a>\\d+ of (\\d+|\\?))(?<b>, paused)?`]: (c) =>
    stands(
      c,
      ({ filled, length, perRound }) =>
        `${filled} of ${length ?? '?'}` === c.a && !(c.b && perRound),
    ),
  [`${CLOCK} on ${SHIP} is full`]: (c) => stands(c, ({ filled, length }) => filled === length),
  [`${CLOCK} on ${SHIP} ends`]: (c) => ended(c),
  [`${CLOCK} on ${SHIP} is resolved: (?<what>.+)`]: (c) =>
    c.action.remedied && ended(c, ({ cause }) => REMEDIES[cause] === c.what),
  [`${CLOCK} is resolved`]: (c) => ended(c),
}).map(([source, holds]) => ({ pattern: new RegExp(`^${source}[.!]$`), holds }));

/** The log less the rules that it quotes, each only where its critical or its gauge's state calls for it. */
function withoutRules({ action, after, text }) {
  const ship = after.ships[action.target ?? action.ship];
  const system = action.system;
  const rule = system && subsystemRule(system, ship.vessel.surface);
  const quoted = rule ? rule[stateOf(ship, rule.name)] : CRITICAL_RULES[action.result]?.effect;
  return quoted ? text.replace(` ${quoted}`, '') : text;
}

/** Each sentence of a step, with the claim that it makes and whether that is true. */
export function checkSentences(step) {
  const { before, after } = step;
  const named = (name) => Object.values(after.ships).find((ship) => ship.name === name);
  let now;
  const sentences = withoutRules(step)
    .split(/(?<=[.!]) /)
    .filter(Boolean);
  return sentences.map((sentence) => {
    const claim = CLAIMS.find(({ pattern }) => pattern.test(sentence));
    const words = claim?.pattern.exec(sentence).groups ?? {};
    now = named(words.ship) ?? now;
    const clocks = Object.values({ ...before.clocks, ...after.clocks })
      .filter(({ ship, name }) => ship === now?.id && name === (words.clock ?? name))
      .map(({ id }) => [before.clocks[id], after.clocks[id]]);
    const context = {
      ...step,
      ...words,
      was: before.ships[now?.id],
      now,
      other: named(words.other),
      clocks,
      named,
    };
    return { sentence, claim, ship: now?.id, isTrue: Boolean(claim?.holds(context)) };
  });
}
