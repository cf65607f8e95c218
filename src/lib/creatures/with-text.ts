import { blankText } from './block-text';
import type { LibraryCreature } from './library-creature';
import { isFromSrd } from './srd-id';

/**
 * The creature with its whole stat block. The SRD's text is large, so it is loaded here, when it is
 * first wanted. Any other creature comes back as it is. It rejects if the text cannot be loaded.
 */
export async function withText(creature: LibraryCreature): Promise<LibraryCreature> {
  if (creature.text || !isFromSrd(creature)) return creature;
  const { default: texts } = await import('virtual:srd-texts');
  return { ...creature, text: { ...blankText(), ...texts[creature.name] } };
}
