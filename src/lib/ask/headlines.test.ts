import { expect, test } from 'vitest';
import { SRD_CREATURES } from '$lib/creatures/srd';
import { follow } from '$lib/rules/calculators';
import { outcome, table } from '../../../tests/support/rulings';
import { asker } from './ask';

const ask = asker(SRD_CREATURES);

test.each([
  ['fall 2000, feather fall at 650', '5d6 on turn 14'],
  ['level 12 monk with resistance falls 90m', '20d6 on turn 1'],
  ['ogre falls 50 ft onto a goblin', '5d6 on turn 1'],
  ['djinni 200 kph', 'Clear'],
  ['ancient stall', 'DC 25'],
  ['wyvern stall moved 30', 'DC 15 · 50% to pass'],
  ['drop 2d6 crate 30 ft crit', '4d6 + 6d6'],
  ['giant eagle dive in 60 mph wind', '200 ft'],
  ['incapacitated 2024', 'Falls'],
  ['petrified gargoyle', 'Stays aloft'],
  ['griffon in a 20 ft room', 'Cannot fly'],
  ['can a giant eagle carry 400 lb', 'Can carry, at 40 ft'],
  ['raven holds 10 lb in its beak', 'Cannot hold'],
  ['true distance 60 40', '72 ft'],
  ['escape a roc dc 19 +6', 'Break free · 40% to escape'],
  ['harpy holds on to a giant eagle', '38% to hold on'],
  ['griffon grapples an ogre +2 dc 14 2024', 'Target saves with advantage'],
  ['36 knots', '12 squares'],
  ['gun range 600 meaningful', '900 ft'],
  ['dead zone', 'Fortera field'],
  ['boarding with lift crippled', 'Boarding Opportunity, at your call'],
  ['crit 4', 'Pressure spike'],
])('“%s” gives “%s”, and its calculator opens on the same answer', (question, headline) => {
  const { ruling, links } = ask(question, table()).reading;
  expect(ruling.headline).toBe(headline);
  expect(outcome(follow(links[0], table()))).toMatchObject({ headline, detail: ruling.detail });
});
