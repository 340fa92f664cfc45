<!-- @component The game as one picture: the cards above, and the SPOT that controls them below. -->
<script lang="ts">
  import { say } from '../../locales/say';
  import type { View } from '../../shared/view';
  import Faceplate from '../faceplate/Faceplate.svelte';
  import Keyboard from '../keys/Keyboard.svelte';
  import { playMove, press } from '../keys/presses.svelte';
  import PairingCode from '../network/PairingCode.svelte';
  import Say from '../parts/Say.svelte';
  import { goalOf, lengthOf, scoreText } from '../play/words';
  import { BEATS } from './beats';
  import Card from './Card.svelte';
  import EndCard from './EndCard.svelte';
  import Forecast from './Forecast.svelte';
  import GameTiles from './GameTiles.svelte';
  import MatchButtons from './MatchButtons.svelte';
  import MoveButtons from './MoveButtons.svelte';
  import Player from './Player.svelte';
  import Proposal from './Proposal.svelte';
  import Rules from './Rules.svelte';
  import { gameOnCards, seatsOf } from './seats';
  import Signal from './Signal.svelte';
  import Status from './Status.svelte';
  import TwoSpots from './TwoSpots.svelte';
  import { scoreLineOf } from './words';

  const { view }: { view: View } = $props();
  const { play, radio, right, settings } = $derived(view);
  const { bestOf, opponent, proposal } = $derived(play);
  const seats = $derived(seatsOf(view));
  const isOver = $derived(play.phase === 'over');
  const lostPeer = $derived(radio.link === 'lost' && !radio.incoming ? radio.pairing : null);
  const soFar = $derived(gameOnCards(view) ? play.highlights.slice(0, -1) : play.highlights);
  const pressCard = (): void => press({ type: play.move ? 'sw1' : 'sw2' });
</script>

<Keyboard {view} />

<div class="frame">
  <div
    class={['stage', { revealing: play.phase === 'result', two: right }]}
    style:--leap="{BEATS.leap}ms"
    style:--hit="{BEATS.hit}ms"
    style:--point="{BEATS.point}ms"
    style:--news="{BEATS.news}ms"
  >
    <div class="terms">
      <p>
        {say(lengthOf(bestOf))}{#if bestOf}<span class="goal">{say(goalOf(bestOf))}</span>{/if}
      </p>
      <p class="standing">
        <Say {...scoreLineOf(play)}><span data-testid="score">{scoreText(play.score)}</span></Say>
      </p>
    </div>

    <div class="left-player">
      <Player side="left" seat={seats.left} {bestOf}>
        {#if opponent.kind === 'learner'}<p class="note">{say('opponent-learner')}</p>{/if}
        {#if radio.pairing}
          <p class="note" title={say('code-about')}>
            <PairingCode code={radio.pairing.code} current={!radio.incoming} />
          </p>
          {#if radio.pairing.twin}<p class="note" title={say('twin-warning')}>
              {say('nearby-twin')}
            </p>{/if}
        {/if}
      </Player>
    </div>
    <div class="right-player"><Player side="right" seat={seats.right} {bestOf} /></div>

    <div class="duel">
      {#if !isOver}
        {#key play.gameCount}
          <Card side="left" card={seats.left.card} />
          <Card side="right" card={seats.right.card} onclick={right ? undefined : pressCard} />
        {/key}
      {/if}
      <div class="middle">
        <Status {view} isCovered={isOver || lostPeer !== null || proposal !== null} />
        {#if lostPeer && !isOver}
          <Signal {view} peer={lostPeer} />
        {:else if proposal && !isOver}
          <Proposal {play} {proposal} />
        {/if}
      </div>
    </div>
    {#if isOver}<EndCard {view} />{/if}

    {#if right}
      <TwoSpots {view} {right} />
    {:else}
      <div class="spot">
        <Faceplate
          name={view.name}
          address={view.address}
          leds={view.leds}
          {play}
          keys={settings.keysOn ? settings.keys : null}
          hidesMove={settings.hideMove}
          radioOn={radio.link !== 'off'}
        />
      </div>
      <MoveButtons {view} />
    {/if}

    <div class={['aside', { isCrowded: play.forecast || soFar.length > 8 }]}>
      {#if play.gameCount === 0}
        <Rules onpick={right ? undefined : playMove} />
      {:else if !isOver && soFar.length > 0}
        <GameTiles games={soFar} {opponent} />
      {/if}
      <Forecast {play} />
    </div>
    <div class="row exits">
      {#if !isOver}<MatchButtons {view} />{/if}
    </div>
  </div>
</div>

<style>
  /* One unit of the design. As a registered length, it keeps its size inside other containers. */
  @property --s {
    syntax: '<length>';
    inherits: true;
    initial-value: 1px;
  }

  .frame {
    display: grid;
    flex: 1;
    place-content: center;
    min-width: 0;
    container: stage / size;
  }

  .stage {
    --s: min(100cqw / 1100, 100cqh / 668);
    --card-width: calc(144 * var(--s));
    --reach: calc(576 * var(--s));
    --landing: appear;
    --tile-icon: calc(34 * var(--s));
    display: grid;
    grid-template:
      '. . terms terms terms exits exits' calc(max(24px, 36 * var(--s)))
      '. left duel duel duel right .' calc(204 * var(--s))
      '. aside aside spot moves moves .' minmax(0, 1fr) /
      calc(16 * var(--s)) calc(174 * var(--s)) calc(56 * var(--s)) 1fr calc(56 * var(--s)) calc(
        174 * var(--s)
      )
      calc(16 * var(--s));
    row-gap: calc(4 * var(--s));
    width: calc(1100 * var(--s));
    height: calc(668 * var(--s));
    font-size: max(11px, 17 * var(--s));

    :global(button:not(.switch *, .moves *)) {
      min-height: max(24px, 2.1em);
      padding-inline: 0.8em;
    }

    :global(p bdi:not(.isShort)) {
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    :global(p:not(.sticker) bdi) {
      max-width: 8.5em;
    }

    > :global(.moves) {
      grid-area: moves;
      padding-inline-start: calc(12 * var(--s));
    }
  }

  /* The mat that the cards lie on, tinted like the LEDs of each side. */
  .stage::before {
    content: '';
    grid-area: 2 / 2 / 3 / -2;
    border-radius: calc(30 * var(--s));
    background: linear-gradient(90deg, var(--mat-left), var(--mat) 32% 68%, var(--mat-right));
  }

  .terms {
    display: flex;
    grid-area: terms;
    align-items: center;
    justify-content: center;
    gap: 1em;
    color: var(--soft);
    white-space: nowrap;
  }

  .goal::before {
    content: ' · ' / '';
  }

  .standing {
    color: var(--ink);
    font-weight: 600;
  }

  .left-player,
  .right-player {
    display: grid;
    grid-area: left;
    grid-template-columns: minmax(0, 1fr);
    padding-inline: calc(4 * var(--s));
  }

  .right-player {
    grid-area: right;
  }

  .note {
    color: var(--soft);
    font-size: max(10px, 14 * var(--s));
    line-height: 1.1;
  }

  .duel {
    position: relative;
    display: grid;
    grid-area: duel;
    grid-template: 'left middle right' 100% / var(--card-width) minmax(0, 1fr) var(--card-width);
    align-items: center;

    > :global(.right) {
      grid-area: right;
    }
  }

  .middle {
    position: relative;
    display: grid;
    grid-area: middle;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    height: 100%;
    padding-inline: calc(12 * var(--s));
  }

  .spot {
    display: grid;
    grid-area: spot;
    place-content: center;
    container-type: size;
  }

  .aside {
    display: grid;
    grid-area: aside;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    gap: calc(14 * var(--s));
    padding: 0 calc(6 * var(--s));
    overflow: clip;
  }

  .isCrowded {
    --tile-icon: calc(20 * var(--s));
  }

  .exits {
    grid-area: exits;
    flex-wrap: nowrap;
    justify-content: end;
    padding-inline-end: calc(16 * var(--s));
    font-size: max(10px, 14 * var(--s));
  }

  .two {
    --tile-icon: calc(24 * var(--s));
    grid-template-areas:
      '. . terms terms terms exits exits'
      '. left duel duel duel right .'
      '. aside aside aside aside aside .'
      'spots spots spots spots spots spots spots';
    grid-template-rows: max(24px, 36 * var(--s)) calc(204 * var(--s)) calc(48 * var(--s)) minmax(
        0,
        1fr
      );
  }

  /* A tall window, or one with the radio log beside it: the names go above the cards. */
  @container stage (aspect-ratio < 1.25) {
    .stage {
      --s: min(100cqw / 800, 100cqh / 790);
      --reach: calc(600 * var(--s));
      --tile-icon: calc(24 * var(--s));
      grid-template:
        '. left terms terms right .' calc(100 * var(--s))
        '. duel duel duel duel .' calc(204 * var(--s))
        '. spot spot spot moves .' calc(400 * var(--s))
        '. aside aside exits exits .' minmax(0, 1fr) /
        calc(16 * var(--s)) var(--card-width) minmax(0, 1fr) auto var(--card-width) calc(
          16 * var(--s)
        );
      width: calc(800 * var(--s));
      height: min(100cqh, 900 * var(--s));
    }

    .two {
      grid-template-areas:
        '. left terms terms right .'
        '. duel duel duel duel .'
        'spots spots spots spots spots spots'
        '. aside aside exits exits .';
      grid-template-rows: calc(100 * var(--s)) calc(204 * var(--s)) calc(300 * var(--s)) minmax(
          0,
          1fr
        );
    }

    .terms {
      flex-direction: column;
      gap: 0;
    }

    .left-player,
    .right-player {
      padding: 0;
    }

    .duel {
      padding-inline: calc(12 * var(--s));
    }

    .exits {
      align-items: start;
      padding: 0;
    }

    .aside {
      align-content: start;

      :global(.diagram) {
        display: none;
      }
    }
  }

  @media (prefers-reduced-motion: no-preference) {
    .stage {
      --landing: land;
    }
  }

  /* How news arrives on the stage: it lands, or with reduced motion it is simply there. */
  @keyframes -global-land {
    from {
      transform: scale(1.5);
      opacity: 0;
      animation-timing-function: ease-in;
    }
    55% {
      transform: scale(0.95);
      opacity: 1;
      animation-timing-function: ease-out;
    }
  }

  @keyframes -global-appear {
    from {
      opacity: 0;
      animation-timing-function: step-start;
    }
  }
</style>
