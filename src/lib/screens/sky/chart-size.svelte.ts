import { recall, remember } from '$lib/offline/local-storage';

const FOLDED = 'chart-folded';

/** How much of the Sky the chart takes. A GM who folds it away finds it so next time. */
class ChartSize {
  folded = $state(recall(FOLDED) === true);
  large = $state(false);

  fold(): void {
    this.folded = !this.folded;
    this.large = false;
    remember(FOLDED, this.folded);
  }
}

export const chartSize = new ChartSize();
