<script lang="ts">
  import { onDestroy, tick } from 'svelte';
  import { say } from '../../locales/say';
  import type { HistoryOverview, HistoryProgress, MatchSummary } from '../../shared/history';
  import type { Phrase } from '../../shared/phrase';
  import { MOVES } from '../../shared/rules';
  import MoveIcon from '../parts/MoveIcon.svelte';
  import Say from '../parts/Say.svelte';
  import Habits from './Habits.svelte';
  import MatchRow from './MatchRow.svelte';
  import Pager from './Pager.svelte';
  import Progress from './Progress.svelte';
  import Records from './Records.svelte';

  const LIMIT = 6;

  let overview = $state.raw<HistoryOverview>();
  let matches = $state.raw<MatchSummary[]>([]);
  let offset = $state(0);
  let progress = $state.raw<HistoryProgress>({ task: 'reading', share: 0 });
  let exporting = $state(false);
  let savedAs = $state<string | null>(null);
  let failure = $state.raw<Phrase[] | null>(null);
  let confirming = $state(false);

  async function load(): Promise<void> {
    overview = await window.spot.call('historyOverview');
  }
  void load();

  // A game can end behind the dialog, when the other player confirms.
  const stopListening = window.spot.on('history', (news) =>
    news === 'changed' ? void load() : (progress = news),
  );
  onDestroy(() => {
    stopListening();
    void window.spot.call('historyClosed');
  });

  $effect(() => {
    if (!overview) return;
    void window.spot
      .call('historyMatches', { offset, limit: LIMIT })
      .then((page) => (matches = page));
  });

  async function focusOn(id: string): Promise<void> {
    await tick();
    document.getElementById(id)?.focus();
  }

  function confirm(asking: boolean): void {
    confirming = asking;
    void focusOn(asking ? 'keep-history' : 'clear-history');
  }

  async function clear(): Promise<void> {
    const cleared = await window.spot.call('clearHistory');
    failure = cleared.ok ? null : cleared.error;
    offset = 0;
    await load();
    confirming = false;
    await focusOn(failure ? 'clear-history' : 'no-history');
  }

  async function exportCsv(): Promise<void> {
    if (exporting) return;
    exporting = true;
    savedAs = failure = null;
    progress = { task: 'reading', share: 0 };
    const exported = await window.spot.call('exportHistory');
    exporting = false;
    if (exported.ok) savedAs = exported.value;
    else failure = exported.error;
    await focusOn('export-history');
  }
</script>

{#if !overview}
  <Progress {...progress} />
{:else}
  {#if overview.problem}
    <p class="error">{say('history-unreadable', overview.problem)}</p>
  {:else if overview.matchCount === 0}
    <div id="no-history" class="empty" tabindex="-1">
      <div class="row">
        {#each MOVES as move (move)}<MoveIcon {move} />{/each}
      </div>
      <p>{say('history-empty')}</p>
    </div>
  {/if}
  {#if overview.matchCount > 0}
    <div class="columns">
      <div class="stack matches">
        <h3>{say('history-matches')}</h3>
        <div>
          {#each matches as match (match.id)}<MatchRow {match} />{/each}
        </div>
        <Pager bind:offset limit={LIMIT} total={overview.matchCount} of="matches" />
      </div>
      <div class="stack">
        <Records records={overview.records} />
        <Habits habits={overview.habits} />
      </div>
    </div>
  {/if}

  {#if confirming}
    <div class="row callout">
      <p id="clear-question">
        <b>{say({ code: 'clear-question', count: overview.problem ? 0 : overview.gameCount })}</b>
        {say('clear-about')}
      </p>
      <button class="danger push" onclick={clear}>{say('clear-all')}</button>
      <!-- Last, where Clear… was, so that a second click there is harmless. -->
      <button id="keep-history" aria-describedby="clear-question" onclick={() => confirm(false)}>
        {say('clear-keep')}
      </button>
    </div>
  {:else if exporting && progress.task === 'exporting'}
    <div class="row">
      <Progress {...progress} />
      <button onclick={() => window.spot.call('cancelExport')} {@attach (button) => button.focus()}>
        {say('export-cancel')}
      </button>
    </div>
  {:else}
    <div class="row">
      <p class="soft total" aria-live="polite">
        {#if savedAs}
          <Say code="export-saved" path={savedAs} />
        {:else if overview.matchCount > 0 && !overview.problem}
          {say({ code: 'history-total', count: overview.gameCount })}
        {/if}
      </p>
      {#if overview.matchCount > 0}<button id="export-history" onclick={exportCsv}>
          {say('export')}
        </button>{/if}
      <!-- With no game too: names, copies and the radio log may still be there. -->
      <button id="clear-history" onclick={() => confirm(true)}>{say('clear')}</button>
      {#if failure}
        <p
          class="error"
          role="alert"
          {@attach (alert) => void alert.scrollIntoView({ block: 'nearest' })}
        >
          {#each failure as phrase, index (index)}{index ? say('between-sentences') : ''}<Say
              {...phrase}
            />{/each}
        </p>
      {/if}
    </div>
  {/if}
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 1rem 2.2rem;
  }

  .matches {
    --gap: 0.4rem;
  }

  #clear-question {
    flex: 1 1 18rem;
  }

  .total {
    flex: 1;
  }

  .total,
  .error {
    overflow-wrap: anywhere;
  }

  .empty {
    --icon: 4rem;
    display: grid;
    justify-items: center;
    gap: 1rem;
    padding: 3rem 0;
    border-radius: 0.7rem;
  }
</style>
