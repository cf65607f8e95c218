<script lang="ts">
  import type { Grid } from '$lib/rules/book/entry';

  let { grid, label }: { grid: Grid; label: string } = $props();
</script>

<!-- At large text sizes the table scrolls in this box, which a keyboard must be able to reach. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="group" aria-label={label} tabindex="0">
  <table>
    <thead>
      <tr>
        {#each grid.head as name (name)}<th scope="col">{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each grid.rows as [title = '', ...cells] (title)}
        {const [name, note] = $derived(title.split('\n'))}
        <tr>
          <th scope="row">
            {name}
            {#if note}<small>{note}</small>{/if}
          </th>
          {#each cells as cell, index (index)}<td>{cell}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.875rem;
    overflow-wrap: normal;
  }
  tr {
    border-top: 1px solid var(--rule);
  }
  th,
  td {
    padding: 6px 0 6px 6px;
    text-align: right;
    vertical-align: baseline;
  }
  td {
    white-space: nowrap;
  }
  th:first-child {
    padding-left: 0;
    text-align: left;
  }
  th {
    font-weight: 600;
  }
  thead th {
    color: var(--quiet);
    font-size: 0.75rem;
  }
  small {
    display: block;
    font-size: 0.75rem;
  }
  @media print {
    th,
    td {
      padding-block: 2px;
    }
  }
</style>
