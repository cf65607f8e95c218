/** Paths for `Icon` that only a fight shows. They load with it. */
export const FIGHT_ICONS = {
  undo: 'M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4',
  redo: 'm16 4 5 5-5 5m5-5H9a5.5 5.5 0 0 0 0 11h4',
  erase: 'M9 5h12v14H9l-6-7zM12 9l6 6m0-6-6 6',
  more: 'M5 11.3a.7.7 0 1 0 .01 0zm7 0a.7.7 0 1 0 .01 0zm7 0a.7.7 0 1 0 .01 0z',
  conditions: 'M12 12a1.5 1.5 0 1 1 3 0 4 4 0 0 1-8 0 6 6 0 0 1 12 0 8.5 8.5 0 0 1-15 5.5',
  walker: 'M12 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM12 7v7l-3 7m3-7 3 7M7 11l5-2 5 2',
  fleet: 'M3 6h8m3 0h1m3 0h3M3 12h8m3 0h1m3 0h3M3 18h8m3 0h1m3 0h3',
  wind: 'M3 9h11a3 3 0 1 0-3-3M3 13h15a3 3 0 1 1-3 3M3 17h6',
};
