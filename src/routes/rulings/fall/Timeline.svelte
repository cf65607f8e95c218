<script lang="ts">
  import { turnName, type Drop, type Fall } from '$lib/rules/fall';
  import { capital, formatNumber } from '$lib/rules/words';
  import type { Mark } from '$lib/ui/pictures/tape';
  import Tape from '$lib/ui/pictures/Tape.svelte';

  let { height, fall }: { height: number; fall: Fall } = $props();

  /** A long fall shows its first and last drops, and sums up the rest in a line. */
  const MOST_DROPS = 7;
  const EACH_END = 3;

  const when = ({ turn }: Drop): string =>
    turn ? `Turn ${formatNumber(turn)}` : capital(turnName(0));

  function tick(drop: Drop): Mark {
    if (drop.height === 0) {
      const text = `${when(drop)}: ${drop.save ? 'saves, or lands' : 'lands'}`;
      return { altitude: 0, text, tone: fall.dice.terms.length ? 'bad' : 'good' };
    }
    const what = drop.feathered ? 'drifts down' : drop.save ? 'a save, or rescue' : 'drops';
    return { altitude: drop.height, text: `${when(drop)}: ${what}`, minor: true };
  }

  function summary(skipped: Drop[]): Mark {
    const [first, last] = [skipped[0]!, skipped.at(-1)!];
    const text = `Turns ${formatNumber(first.turn)} to ${formatNumber(last.turn)}: a save each`;
    return { altitude: last.height, text, minor: true };
  }

  const ticks = $derived(
    fall.drops.length <= MOST_DROPS
      ? fall.drops.map(tick)
      : [
          ...fall.drops.slice(0, EACH_END).map(tick),
          summary(fall.drops.slice(EACH_END, -EACH_END)),
          ...fall.drops.slice(-EACH_END).map(tick),
        ],
  );
</script>

<Tape
  label="The fall, turn by turn"
  marks={[
    { altitude: height, text: height ? 'Starts to fall' : 'On the ground', icon: 'sky' },
    ...ticks,
  ]}
  plumbs={[{ from: height, to: 0, tone: fall.dice.terms.length ? 'bad' : 'good' }]}
/>
