/** The token that stands for a combatant, the same on the chart, in its row and in a panel. */
import type { Battle } from '../battle';
import type { Side } from '../combatant';
import { isShip } from '../lookup';
import { splitName } from '../names';
import type { Ship } from '../ships/ship';
import { isOut } from '../ships/status';
import { isDead, type Creature } from '../sky/creature';
import { carrierOf } from '../sky/groups';

export interface TokenView {
  /** Its initial, with a second letter if another kind has that initial. */
  letters: string;
  /** Its number, where there are several of its name. */
  number: number | null;
  side: Side;
  /** In `danger`, it is falling or dying, or is a ship without Lift. The dead are `out`. */
  state: 'well' | 'danger' | 'out';
  hidden: boolean;
}

const TITLES = /^(the|a|an|la|el|le|ser|sir|dame|lady|lord|captain|brother|sister)$/i;
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** A character goes by a first name, and a monster by its last word: "Adult Blue Dragon" is D. */
function keyWord(name: string, side: Side): string {
  const words = name.split(/[,(]/)[0]!.match(/\p{L}+/gu) ?? [];
  const word = side === 'party' ? words.find((each) => !TITLES.test(each)) : words.at(-1);
  return word ?? name.trim();
}

function freeLetters(word: string, taken: ReadonlySet<string>): string {
  const [first = '?', ...rest] = word;
  const initial = first.toUpperCase();
  const choices = ['', ...rest, ...ALPHABET].map((second) => initial + second.toLowerCase());
  return choices.find((letters) => !taken.has(letters)) ?? initial;
}

function stateOf(battle: Battle, one: Ship | Creature): TokenView['state'] {
  if (isShip(one)) return isOut(one) ? 'out' : one.adrift ? 'danger' : 'well';
  if (isDead(one)) return 'out';
  return one.down?.kind === 'dying' || carrierOf(battle, one).fall ? 'danger' : 'well';
}

/** By id. Letters go to those `among` in the order that they joined, so a newcomer changes none. */
export function tokens(
  battle: Battle,
  among: readonly (Ship | Creature)[],
): Record<string, TokenView> {
  const kinds = new Map<string, (Ship | Creature)[]>();
  for (const one of [...among].sort((a, b) => a.order - b.order)) {
    const [kind] = splitName(one.name);
    if (!kinds.get(kind)?.push(one)) kinds.set(kind, [one]);
  }

  const found: Record<string, TokenView> = {};
  const taken = new Set<string>();
  for (const [kind, members] of kinds) {
    const letters = freeLetters(keyWord(kind, members[0]!.side), taken);
    taken.add(letters);
    for (const one of members) {
      const [, number] = splitName(one.name);
      found[one.id] = {
        letters,
        number: members.length > 1 || number > 1 ? number : null,
        side: one.side,
        state: stateOf(battle, one),
        hidden: one.hidden,
      };
    }
  }
  return found;
}
