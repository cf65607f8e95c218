export type Parts = typeof import('./parts');

/** The page's late parts. What a tap asks for sooner is kept as state, and shows when they come. */
class Later {
  parts = $state.raw<Parts>();
  problem = $state<string>();

  async load(): Promise<Parts | undefined> {
    try {
      return (this.parts ??= await import('./parts'));
    } catch {
      this.problem = 'Part of this page did not load. Reload it when you are online.';
    }
  }
}

export const later = new Later();
