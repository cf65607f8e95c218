import type { LibraryCreature } from '$lib/creatures/library-creature';
import { asPlayed } from '$lib/creatures/party';
import { partyFirst } from '$lib/creatures/party-first';

/** The party, the user's other creatures, then the SRD's, which are there even if storage is not. */
export async function allCreatures(): Promise<LibraryCreature[]> {
  const reading = import('$lib/storage/library')
    .then(async ({ ownCreatures }) => (await ownCreatures()).items.map(asPlayed))
    .catch((): LibraryCreature[] => []);
  const [own, { SRD_CREATURES }] = await Promise.all([reading, import('$lib/creatures/srd')]);
  return [...partyFirst(own), ...SRD_CREATURES];
}
