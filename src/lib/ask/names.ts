/** Creatures and vessels by name, indexed once so that a keystroke never scans the library. */
import type { LibraryCreature } from '$lib/creatures/library-creature';
import { isFromSrd } from '$lib/creatures/srd-id';
import { wordsOf } from '$lib/rules/book/spelling';
import { ROSTER, type Vessel } from '$lib/rules/ships/roster';

/** More than this many are no help as a list. */
const MOST_OFFERED = 8;

const OTHER_NAMES = new Map([
  ['Griffon', ['griffin', 'gryphon']],
  ['Androsphinx', ['andro sphinx']],
  ['Gynosphinx', ['gyno sphinx']],
  ['Hippogriff', ['hippogryph']],
  ['Djinni', ['djinn', 'jinn', 'genie']],
  ['Efreeti', ['efreet', 'ifrit']],
  ['Pegasus', ['pegasi']],
  ["Will-o'-Wisp", ['will o the wisp', 'willowisp']],
  ['Succubus/Incubus', ['succubus', 'incubus']],
  ['Justicar-class', ['justicar']],
  ['Banshee-class', ['banshee']],
  ['Santo-class', ['santo']],
  ['Aurora Ventus', ['aurora', 'ventus']],
  ['La Estrella Veloz', ['estrella', 'la estrella', 'estrella veloz', 'veloz']],
  ['Helios Tender', ['helios']],
]);

/** In a question these mean anyone of that calling or people, or no creature at all. */
const EVERYDAY = new Set(
  `acolyte archmage assassin bandit berserker bugbear cat centaur commoner cultist drow druid duergar
  gladiator goblin guard hobgoblin knight kobold lizardfolk mage merfolk mimic minotaur noble orc
  priest satyr scout shadow spy thug veteran`.split(/\s+/),
);

const spellings = (name: string): string[][] =>
  [name, ...(OTHER_NAMES.get(name) ?? [])].map(wordsOf);

const VESSELS = new Map(
  ROSTER.flatMap((vessel) => spellings(vessel.name).map((words) => [words.join(' '), vessel])),
);
const VESSEL_WORDS = new Set([...VESSELS.keys()].flatMap((name) => name.split(' ')));

export const vesselNamed = (name: string): Vessel | undefined => VESSELS.get(name);

export interface Candidates {
  creatures: LibraryCreature[];
  /** The words clearly name a creature, and these are all that they could name. */
  sure: boolean;
}

interface Name {
  creature: LibraryCreature;
  words: string[];
}

export class Names {
  readonly #whole = new Map<string, Name>();
  /** The names that hold each word, the shortest first. */
  readonly #byWord = new Map<string, Name[]>();
  /** The SRD's walkers have many common words in their names, so only a whole name finds one. */
  readonly #walkers = new Map<string, LibraryCreature>();
  readonly #walkersWords = new Set<string>();

  /** Of two creatures with one name, the first is meant. */
  constructor(creatures: readonly LibraryCreature[]) {
    for (const creature of creatures) {
      for (const words of spellings(creature.name)) {
        const key = words.join(' ');
        if (!isFromSrd(creature) || creature.stats.fly) {
          if (!this.#whole.has(key)) this.#whole.set(key, { creature, words });
        } else if (!EVERYDAY.has(creature.name.toLowerCase())) {
          this.#walkers.set(key, creature);
          for (const word of words) this.#walkersWords.add(word);
        }
      }
    }
    const names = [...this.#whole.values()].sort((a, b) => a.words.length - b.words.length);
    for (const name of names) {
      for (const word of new Set(name.words)) {
        const holders = this.#byWord.get(word);
        if (holders) holders.push(name);
        else this.#byWord.set(word, [name]);
      }
    }
  }

  knows(word: string): boolean {
    return this.#byWord.has(word) || VESSEL_WORDS.has(word);
  }

  /** Whether it is spelt right, though no slip is ever taken to mean it: "boat" is not a goat. */
  accepts(word: string): boolean {
    return this.#walkersWords.has(word);
  }

  named(name: string): Candidates | undefined {
    const found = this.#whole.get(name)?.creature ?? this.#walkers.get(name);
    return found && { creatures: [found], sure: true };
  }

  /** The creatures whose names hold all of these words, in any order. */
  holding(words: readonly string[]): Candidates | undefined {
    if (new Set(words).size < words.length) return undefined;
    const [rarest = []] = words
      .map((word) => this.#byWord.get(word) ?? [])
      .sort((a, b) => a.length - b.length);
    const found = new Set<LibraryCreature>();
    // One word from the middle of a name may be a common word: "ice" need not be the Ice Mephit.
    let sure = words.length > 1;
    for (const { creature, words: name } of rarest) {
      if (!words.every((word) => name.includes(word))) continue;
      if (name.length === words.length) return { creatures: [creature], sure: true };
      if (found.size === MOST_OFFERED) return { creatures: [...found], sure: false };
      found.add(creature);
      sure ||= creature.party || name.at(-1) === words[0];
    }
    return found.size ? { creatures: [...found], sure } : undefined;
  }
}
