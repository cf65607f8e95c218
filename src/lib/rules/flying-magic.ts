/** The speeds that the SRD's magic gives. */
import type { Edition } from './settings';

export const FLY_SPELL = 60;
export const WINGS_OF_FLYING = 60;
export const WINGED_BOOTS_2024 = 30;

export interface FlyingItem {
  id: string;
  name: string;
  /** `null` where it depends on the item, or on a walking speed that is not known. */
  speed: number | null;
  hovers: boolean;
}

export const flyingItems = (walk: number | null, edition: Edition): FlyingItem[] => [
  { id: 'hovering', name: 'Potion, broom or carpet', speed: null, hovers: true },
  {
    id: 'boots',
    name: 'Winged boots',
    speed: edition === '2024' ? WINGED_BOOTS_2024 : walk,
    hovers: false,
  },
  { id: 'wings', name: 'Wings of flying', speed: WINGS_OF_FLYING, hovers: false },
];
