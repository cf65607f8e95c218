/** A module that is fetched apart from its page, so that the page can start without it. */
export class Late<T> {
  module = $state.raw<T>();
  /** The connection broke on a first visit. Browsers do not fetch a module twice. */
  failed = $state(false);

  constructor(private readonly fetch: () => Promise<T>) {}

  load(): void {
    this.fetch().then(
      (module) => (this.module = module),
      () => (this.failed = true),
    );
  }
}
