<script lang="ts">
  import { untrack } from 'svelte';
  import { afterNavigate } from '$app/navigation';
  import { isCertain, type Reply } from '$lib/ask/reply';
  import { describeLinked, linkedTable, questionQuery } from '$lib/ask/question-link';
  import { verdict } from '$lib/ask/verdict';
  import { roll } from '$lib/core/dice';
  import { settings } from '$lib/app/settings.svelte';
  import Answer from '$lib/ui/Answer.svelte';
  import { lagging } from '$lib/ui/lagging.svelte';
  import { Late, NOT_LOADED } from '$lib/ui/late.svelte';
  import { allCreatures } from '$lib/app/all-creatures';
  import { keepInLink } from '$lib/ui/link.svelte';
  import { href } from '$lib/ui/links';
  import SearchBox from '$lib/ui/SearchBox.svelte';

  const EXAMPLES = ['fall 850', 'griffon wind 60', 'paralyzed', '36 knots', 'roc'];

  let input = $state<HTMLInputElement>();
  let question = $state('');
  let ready = $state(false);
  let linked = $state('');
  let search = $state('');
  // A link's settings hold until its question is changed.
  $effect.pre(() => {
    if (question !== linked) search = '';
  });
  const table = $derived(linkedTable(search, settings));

  const reader = new Late(async () => {
    const [{ asker }, reply] = await Promise.all([
      import('$lib/ask/ask'),
      import('./AskReply.svelte'),
    ]);
    return { asker, AskReply: reply.default };
  });
  const creatures = new Late(allCreatures);
  const { asker, AskReply } = $derived({ ...reader.module });
  const ask = $derived(asker?.(creatures.module ?? []));
  const wake = (): unknown => reader.load().then(() => creatures.load());
  const failed = $derived(reader.failed || creatures.failed);

  const asked = $derived(question.trim());
  // A tap on one of several readings overrides this, until the question changes.
  let reply: Reply | undefined = $derived.by(() => {
    const given = asked && table.ok ? ask?.(asked, table.value) : undefined;
    return creatures.module || (given && isCertain(given)) ? given : undefined;
  });

  const reading = $derived(reply?.kind === 'answer' ? reply.reading : undefined);
  const rollDice = (): number | null =>
    reading?.dice ? roll(reading.dice, Math.random).total : null;
  // Dice are rolled again when they change, and not on every keystroke.
  const diceName = $derived(reading?.dice && reading.ruling.headline);
  let rolled = $derived(diceName ? untrack(rollDice) : null);

  const problem = $derived(!asked ? null : !table.ok ? table.problem : failed ? NOT_LOADED : null);
  const answer = $derived(reply ? verdict(reply, rolled) : { problem });

  const behind = lagging(() => reply);
  const explained = $derived(behind());

  const opening = $derived(asked !== '' && question === linked && !explained && !problem);

  keepInLink(() => (ready && table.ok ? asked && questionQuery(asked, table.value) : null));

  afterNavigate(({ type }) => {
    // What was typed before the script arrived comes before the link.
    if (type !== 'enter' || !question) {
      search = location.search;
      question = new URLSearchParams(search).get('q') ?? '';
    }
    linked = question;
    if (question || document.activeElement === input) wake();
    ready = true;
  });

  /** The answer is there already. On a phone, Enter puts away the keyboard that hides its working. */
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (matchMedia('(pointer: coarse)').matches) input?.blur();
  }
</script>

<section aria-label="Ask" class={{ opening }}>
  <form role="search" onsubmit={submit}>
    <SearchBox
      bind:input
      bind:value={question}
      onuse={wake}
      label="Ask"
      placeholder="Ask for any ruling"
    />
  </form>

  <div class="answer">
    <Answer {...answer} />
    {#if !asked}
      <ul aria-label="Examples">
        {#each EXAMPLES as example (example)}
          <li>
            <a class="button bare" href={href(`/?${new URLSearchParams({ q: example })}`)}>
              {example}
            </a>
          </li>
        {/each}
      </ul>
    {/if}
  </div>

  {#if explained}
    <AskReply
      reply={explained}
      settings={table.ok ? describeLinked(table.value, settings) : ''}
      onchoose={(chosen) => (reply = { kind: 'answer', reading: chosen })}
      onroll={() => (rolled = rollDice())}
    />
  {/if}
</section>

<style>
  /* The examples stand in the room that is kept for the answer. */
  .answer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    margin-top: 10px;
  }
  .answer > :global(*) {
    grid-area: 1 / 1;
  }
  ul {
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    gap: 0 20px;
    align-content: start;
  }
  a {
    padding-inline: 0;
    font-style: italic;
    font-weight: 400;
  }
  a::before {
    content: '“' / '';
    margin-right: -6px;
  }
  a::after {
    content: '”' / '';
    margin-left: -6px;
  }
  /* What follows is hidden until a linked question is answered, or the working would push it down. */
  .opening + :global(*) {
    display: none;
  }
</style>
