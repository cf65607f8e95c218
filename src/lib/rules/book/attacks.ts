import { SQUARE } from '../distance';
import { say, type BookEntry, type Measures } from './entry';

export const attacks = ({ length }: Measures): BookEntry[] => [
  {
    id: 'attacks',
    title: 'Attacks',
    also: 'attack roll hit miss ac armor class crit natural melee ranged',
    statements: [
      say('An attack hits when the d20 plus its bonus equals or beats the target’s AC.', 'srd'),
      say(
        'A natural 20 is a critical hit whatever the AC, and rolls twice the damage dice. A natural 1 always misses.',
        'srd',
      ),
      say(
        `Any hit from within ${length(SQUARE)} on a paralyzed or unconscious creature is critical.`,
        'srd',
      ),
      say(
        'An attack has disadvantage beyond its normal range. It cannot be made beyond its long range, or its reach.',
        'srd',
      ),
      say(
        `Where no distance is known, or both are aboard one ship, a melee attack counts as within ${length(SQUARE)} and a ranged attack as further off, unless you say otherwise.`,
        'ours',
      ),
    ],
  },
  {
    id: 'advantage',
    title: 'Advantage and disadvantage',
    also: 'attack blinded frightened invisible poisoned',
    statements: [
      say(
        'An attack has advantage if the attacker is invisible, or the target is blinded, paralyzed, petrified, restrained, stunned or unconscious.',
        'srd',
      ),
      say(
        'An attack has disadvantage if the target is invisible, or the attacker is blinded, frightened, poisoned, prone or restrained.',
        'srd',
      ),
      say(
        `An attack on a prone target has advantage from within ${length(SQUARE)}, and disadvantage from further off.`,
        'srd',
      ),
      say(
        'In 2024, a grappled attacker has disadvantage against anyone but its grappler. In 2014 it has none.',
        'srd',
      ),
      say('Any advantage and any disadvantage cancel, however many there are of each.', 'srd'),
      say(
        'Other causes of advantage or disadvantage, such as an enemy beside an archer, are yours to add.',
        'gm',
      ),
    ],
  },
  {
    id: 'saves',
    title: 'Saving throws',
    also: 'save throw evasion magic resistance',
    statements: [
      say('A save succeeds when its total equals or beats the DC.', 'srd'),
      say(
        'A paralyzed, petrified, stunned or unconscious creature fails every Strength and Dexterity save. A restrained one has disadvantage on Dexterity saves.',
        'srd',
      ),
      say(
        'Magic Resistance gives advantage on saves against magic. Aloft shows it beside the save, and you say whether it applies.',
        'srd',
        'gm',
      ),
      say(
        'With Evasion, a Dexterity save for half damage means no damage on a success, and half on a failure.',
        'srd',
      ),
    ],
  },
];
