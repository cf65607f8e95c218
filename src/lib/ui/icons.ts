/** Paths for `Icon`, on a 24 × 24 grid. */
export const ICONS = {
  rulings: 'M12 3v12M9 3h6M12 15l3 3-3 4-3-4zM4 7h3M4 11h2M4 15h3',
  ship: 'M3 9c0-3 5-4.5 9-4.5S21 6 21 9s-5 4.5-9 4.5S3 12 3 9zM8 13.2V17m8-3.8V17M5.5 17h13l-2.5 3.5H8z',
  sky: 'M1.5 8.5C6 5.5 10.5 7 12 12c1.5-5 6-6.5 10.5-3.5C18 9 14.5 11.5 12 18 9.5 11.5 6 9 1.5 8.5z',
  book: 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14',
  library: 'M4 4h4v16H4zM8 7h4v13H8zM14 6l4-1 3 14-4 1z',
  settings: 'M3 7h10m4 0h4M3 17h4m4 0h10M15 4v6M9 14v6',
  plus: 'M12 5v14M5 12h14',
  next: 'M9 5l7 7-7 7',
  down: 'M5 9l7 7 7-7',
  up: 'M5 15l7-7 7 7',
  close: 'M6 6l12 12M18 6 6 18',
  dice: 'm12 2 9 5v10l-9 5-9-5V7zM12 7l5 9H7zV2M7 16l-4 1m14-1 4 1',
  erase: 'M9 5h12v14H9l-6-7zM12 9l6 6m0-6-6 6',
  more: 'M5 11.3a.7.7 0 1 0 .01 0zm7 0a.7.7 0 1 0 .01 0zm7 0a.7.7 0 1 0 .01 0z',
  fleet: 'M3 6h8m3 0h1m3 0h3M3 12h8m3 0h1m3 0h3M3 18h8m3 0h1m3 0h3',
};
