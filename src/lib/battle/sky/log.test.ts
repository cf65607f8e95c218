/** The log says only what happened. Each sentence is held against the battle before and after it. */
import { expect, test } from 'vitest';
import { named, sentences, steps } from '../../../../tests/support/random-battles';

const isDead = ({ down }) => down?.kind === 'dead';
/** The sentence of the landing or the catch says enough of these. */
const ENDS_WITH_A_FALL = ['Feather fall', 'Floating down'];
const has = (creature, name) =>
  creature?.effects.some((effect) => effect.name.toLowerCase() === name.toLowerCase()) ?? false;
const carrier = (battle, creature) =>
  creature.on && creature.on.kind !== 'deck'
    ? carrier(battle, battle.creatures[creature.on.id])
    : creature;
const falls = (battle, creature) => !!creature && carrier(battle, creature).fall !== null;

/** What a sentence's claim is checked with, for one of those that it names. */
function witness({ before, after, text, table }, id, rest: string[]) {
  const [was, now] = [before.creatures[id], after.creatures[id]];
  const feet = (shown) =>
    parseFloat(shown.replace(/,/g, '')) * (table.units === 'metric' ? 10 / 3 : 1);
  // One tap can do several things to one creature, and the last of them is what remains.
  const goesOn = rest.some((later) => later.includes((now ?? was).name));
  const at = (shown) => Math.abs(now.altitude - feet(shown)) < 0.05;
  return { id, was, now, before, after, text, feet, goesOn, at, rest };
}

/** Each pattern's first group names whom it is about, and the others go to its check. */
const CLAIMS = [
  [
    /^(.+) drops? to (.+)\.$/,
    (w, to) =>
      (w.at(to) || w.goesOn) &&
      (falls(w.after, w.now) || w.goesOn || /catches itself/.test(w.rest.join())),
  ],
  [
    /^(.+?) lands?(?: on .+)? from (.+): (\d+)d6\.$/,
    (w, height, dice) =>
      Number(dice) === Math.min(20, Math.floor(w.feet(height) / 10 + 0.005)) &&
      Object.values(w.after.prompts).some(
        ({ kind, creature }) => kind === 'landing' && creature === w.id,
      ),
  ],
  [
    /^(.+?) lands?(?: on (.+?))?(?: from .+| unhurt\.)$/,
    (w, deck) =>
      !falls(w.after, w.now) &&
      (deck ? w.after.ships[carrier(w.after, w.now).on.id].name === deck : w.now.altitude === 0),
  ],
  [/^(.+) starts? to fall: /, (w) => falls(w.after, w.now) || w.goesOn],
  [
    /^(.+) (?:catches itself|stops falling) at (.+), unhurt\.$/,
    (w, at) =>
      w.goesOn ||
      (w.at(at) && !w.now.fall && (w.now.hp === w.was.hp || / (takes|heals) /.test(w.text))),
  ],
  [
    /^(.+) stops falling, unhurt\.$/,
    (w) => falls(w.before, w.was) && (w.goesOn || !falls(w.after, w.now)),
  ],
  [/^(.+) climbs to (.+)\.$/, (w, to) => w.at(to) && w.now.altitude > w.was.altitude],
  [/^(.+) descends to (.+)\.$/, (w, to) => w.at(to) && w.now.altitude < w.was.altitude],
  [/^(.+) takes off, to (.+)\.$/, (w, to) => w.goesOn || (w.at(to) && !w.now.fall)],
  [/^(.+) is now at (.+)\.$/, (w, to) => w.goesOn || w.at(to)],
  [/^(.+) comes down to the ground\.$/, (w) => w.was.altitude > 0 && w.now.altitude === 0],
  [/^(.+) dives .+, to (.+)\.$/, (w, to) => w.at(to) && !w.was.fall],
  [
    /^(.+) (?:is no longer|no longer has) (\w+)\.$/,
    (w, name) => has(w.was, name) && !has(w.now, name),
  ],
  [
    /^(.+) is (prone|stunned|paralyzed|unconscious|petrified|restrained)[.,]/,
    (w, name) => has(w.now, name),
  ],
  [
    /^(?:Feather fall) ends for (.+)\.$/,
    (w) => has(w.was, 'Feather fall') && !has(w.now, 'Feather fall'),
  ],
  [
    /^(?:Magic flight) ends for (.+)\.$/,
    (w) => has(w.was, 'Magic flight') && !has(w.now, 'Magic flight'),
  ],
  [/^Feather fall on (.+), at (.+?)(?::.*|\.)$/, (w, at) => has(w.now, 'Feather fall') && w.at(at)],
  [
    /^Feather fall catches (.+) in time/,
    (w) => Object.keys(w.after.prompts).length < Object.keys(w.before.prompts).length,
  ],
  [
    /^(.+) takes ([\d,]+), and has ([\d,]+) HP\.$/,
    (w, hit, left) => w.now.hp === Number(left) && w.now.hp === Math.max(0, w.was.hp - Number(hit)),
  ],
  [
    /^(.+) takes (\d+) \((\d+) from temporary HP\), and has (\d+) HP\.$/,
    (w, hit, soaked, left) =>
      Number(soaked) === Math.min(w.was.temp, Number(hit)) &&
      w.now.hp === Number(left) &&
      w.now.hp === Math.max(0, w.was.hp - Number(hit) + Number(soaked)),
  ],
  [/^(.+) dies\.$/, (w) => isDead(w.now) && !isDead(w.was)],
  [/^(.+) is (?:unconscious, and )?(dying|stable)\b/, (w, kind) => w.now.down.kind === kind],
  [/^(.+) comes off /, (w) => w.was.on.kind === 'mount' && w.now.on?.kind !== 'mount'],
  [/^The body of (.+) hits /, (w) => isDead(w.now) && !falls(w.after, w.now)],
  [/^(.+) heals to (\d+) HP\.$/, (w, hp) => w.now.hp === Number(hp) && w.now.hp > w.was.hp],
  [
    /^(.+) grapples /,
    (w) =>
      w.goesOn ||
      Object.values(w.after.creatures).some(({ on }) => on?.kind === 'held' && on.id === w.id),
  ],
  [
    /^(.+) catches (?!itself)(.+) at (.+), unhurt\.$/,
    (w, name, at) => {
      const [faller] = named(name, w.after, w.before).map((id) => w.after.creatures[id]);
      return faller.on.id === w.id && (w.goesOn || w.at(at));
    },
  ],
  [/^(.+) rides /, (w) => w.now.on.kind === 'mount'],
  [/^(.+) is falling towards /, (w) => falls(w.after, w.now) || w.goesOn],
  [/^(.+) is set down on the ground\.$/, (w) => w.now.altitude === 0 && !w.now.fall],
  [/^(.+)’s turn\.$/, (w) => w.after.scene.turn.of === w.id],
  [/^With it: (.+)\.$/, (w) => w.after.scene.turn.with.includes(w.id)],
];

test.each(CLAIMS)('what is said as %s has happened', (pattern, holds) => {
  let checked = 0;
  for (const step of steps) {
    const said = sentences(step.text);
    for (const [at, sentence] of said.entries()) {
      const [, who, ...details] = pattern.exec(sentence) ?? [];
      const ids = who ? named(who, step.after, step.before) : [];
      for (const id of ids.filter((id) => id in step.after.creatures)) {
        checked++;
        const ok = holds(witness(step, id, said.slice(at + 1)), ...details);
        if (!ok) expect.fail(`“${sentence}” of ${JSON.stringify(step.action)}: ${step.text}`);
      }
    }
  }
  expect(checked).toBeGreaterThan(0);
});

test('a tap that changes nothing says nothing, unless it is a miss or a roll of 0', () => {
  const harmless = [
    'broadside',
    'attack',
    'callSave',
    'useFeature',
    'addEffect',
    'shoveMount',
    'castSpell',
    'dropObject',
    'hurt',
    'heal',
    'damage',
    'repair',
    'tenderRepair',
    'dive',
  ];
  const idle = steps.filter(
    ({ changes, action }) => !changes.length && !harmless.includes(action.type),
  );
  expect(idle.length).toBeGreaterThan(50);
  const spoken = idle.filter(({ text }) => text).map(({ action, text }) => [action.type, text]);
  expect(Object.fromEntries(spoken)).toEqual({});
});

test('no fall starts or ends, and no condition comes or goes, without a word', () => {
  for (const { before, after, text } of steps) {
    for (const now of Object.values(after.creatures)) {
      const was = before.creatures[now.id];
      if (!was || isDead(now)) continue;
      const lost = was.effects.filter(
        ({ name }) => !has(now, name) && !ENDS_WITH_A_FALL.includes(name),
      );
      const gained = now.effects.filter(({ name }) => !has(was, name) && name !== 'Magic flight');
      for (const { name } of [...lost, ...gained])
        expect(text.toLowerCase()).toContain(name.toLowerCase());
      if (!now.on && !was.on && !!now.fall !== !!was.fall) expect(text).toContain(now.name);
    }
  }
});
