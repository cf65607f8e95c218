export type Availability =
  /** The first download is under way. */
  | 'preparing'
  | 'ready'
  /** The first download broke off. It is tried again. */
  | 'failed'
  /** Plain HTTP, an untrusted certificate, or a browser with service workers turned off. */
  | 'unsupported';

export type Update =
  | 'none'
  /** Downloaded, and waiting for a tap. */
  | 'waiting'
  /** The new release is active, but this tab runs the old one until it reloads. */
  | 'applied';

interface Status {
  availability: Availability;
  /** The first download finished during this visit. */
  newlyReady: boolean;
  update: Update;
  /** The browser has promised not to clear our storage to make room. */
  persistent: boolean;
}

export const offline: Status = $state({
  availability: 'preparing',
  newlyReady: false,
  update: 'none',
  persistent: false,
});

/** What to tell the user about each availability. */
export const AVAILABILITY_WORDS: Record<Availability, string> = {
  preparing: 'Preparing to work offline',
  ready: 'Ready for offline use',
  failed: 'Cannot work offline yet: the download failed',
  unsupported: 'This address cannot work offline',
};
