/** @import { Action, Scenario, Sign } from '../scenario.js' */

/** @type {Sign} */
export const ANSWERED = ['output[aria-label=Answer]', /^Answer \S/];

/**
 * Types the last digit of a two-digit number.
 * @param {RegExp} field
 * @returns {Action}
 */
const typeIn = (field) => ({
  name: 'keystroke',
  like: 'keystroke',
  async run({ page, random, time }) {
    await page
      .getByRole('textbox', { name: field })
      .first()
      .fill(`${random.between(1, 9)}`);
    await time(() => page.keyboard.press(`${random.between(0, 9)}`), page.getByRole('main'));
  },
});

/**
 * Taps a choice that is not the current one.
 * @param {string} group
 * @returns {Action}
 */
const choose = (group) => ({
  name: `choose ${group.toLowerCase()}`,
  like: 'tap',
  async run({ page, random, time }) {
    const choices = page.getByRole('group', { name: group, exact: true });
    const choice = random.pick(await choices.getByRole('radio', { checked: false }).all());
    await time(() => choice.tap(), page.getByRole('main'));
  },
});

/**
 * @param {string} name
 * @param {string} link
 * @param {Action[]} actions
 * @returns {Scenario}
 */
const ruling = (name, link, actions) => ({
  name,
  like: 'calculator',
  path: `rulings/${link}`,
  usable: ANSWERED,
  actions,
});

export default [
  ruling('fall', 'fall/?height=850', [choose('Fall rate'), typeIn(/^Height/)]),
  ruling('long-fall', 'fall/?height=100000', [choose('Fall rate')]),
  ruling('wind', 'wind/?size=small&wind=45', [choose('Size'), typeIn(/^Wind/)]),
  ruling('stall', 'stall/?age=adult&speed=80&moved=0', [
    choose('Dragon age'),
    typeIn(/^Fly speed/),
  ]),
  ruling('drop', 'drop/?height=45', [typeIn(/^Height/)]),
  ruling('aloft', 'aloft/?condition=prone', [choose('Magic that holds it up')]),
  ruling('dive', 'dive/?speed=80', [typeIn(/^Fly speed/)]),
  ruling('catch', 'catch/?speed=60&across=20&below=280', [typeIn(/^Fly speed/)]),
  ruling('grapple', 'grapple/?stage=hold-on', [typeIn(/^Athletics/)]),
  ruling('carry', 'carry/?strength=18', [typeIn(/^Own gear/)]),
  ruling('hold', 'hold/?strength=10', [typeIn(/^Left hand/)]),
  ruling('room', 'room/?gap=5', [typeIn(/^Width/)]),
  ruling('distance', 'distance/?across=60', [typeIn(/^Across/)]),
  ruling('ship-speed', 'ship-speed/?knots=36', [typeIn(/^Current/)]),
  ruling('gun-range', 'gun-range/?range=600', [choose('Altitude advantage')]),
  ruling('trouble', 'trouble/?kind=field', [choose('What happened?')]),
  ruling('boarding', 'boarding/?matched=speed', []),
  ruling('critical', 'critical/?result=smoke', [choose('Result')]),
];
