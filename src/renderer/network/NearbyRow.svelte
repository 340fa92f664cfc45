<script lang="ts">
  import { say } from '../../locales/say';
  import type { OpponentRecord } from '../../shared/history';
  import type { BestOf } from '../../shared/rules';
  import type { NearbySpot } from '../../shared/view';
  import { lengthOf, scoreText } from '../play/words';
  import { focus } from '../screen.svelte';

  interface Props {
    spot: NearbySpot;
    /** Going by its address, which is only a hint. */
    record: OpponentRecord | undefined;
    offer: BestOf | undefined;
    isInviting: boolean;
    oninvite: () => void;
  }
  const { spot, record, offer, isInviting, oninvite }: Props = $props();
  const { id, name, address, newer } = $derived(spot);
  const state = $derived(newer ? 'newer' : spot.busy ? 'busy' : 'free');
  // The same SPOT has the same colour on every screen and every day.
  const hue = $derived(parseInt(address.slice(-4), 16) % 360);
  const showInvitation = (): void => focus('invitation');
</script>

<span class="face" style:--hue={hue} aria-hidden="true" data-initial={[...name][0]}></span>
<div class="who">
  <bdi title={name}>{name}</bdi>
  <span id="about-{id}" class="about">
    {#if !isInviting}<span class={state}>{say(`nearby-${state}`)}</span>{/if}
    {#if spot.twin}<span>{say('nearby-twin')}</span>{/if}
    {#if record}<b>{say({ code: 'nearby-record', score: scoreText(record.matches) })}</b>{/if}
    <span>{address}</span>
  </span>
</div>
{#if isInviting}
  <button class="primary" onclick={showInvitation}>{say('nearby-inviting')}</button>
{:else if offer !== undefined}
  <span id="offer-{id}" class="soft offer">{say(lengthOf(offer))}</span>
{/if}
<button
  class={{ primary: state === 'free' && !isInviting }}
  aria-label={say({ code: 'invite-name', name })}
  aria-describedby="offer-{id} about-{id}"
  disabled={newer}
  onclick={isInviting ? showInvitation : oninvite}
>
  {say('invite')}
</button>

<style>
  .face {
    display: grid;
    flex: none;
    place-content: center;
    width: 2.4rem;
    height: 2.4rem;
    overflow: clip;
    border-radius: 50%;
    background: oklch(0.83 0.12 var(--hue));
    color: #202a31;
    font-size: 1.2rem;
    font-weight: 800;

    &::before {
      content: attr(data-initial);
    }
  }

  .who {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    justify-items: start;
    white-space: nowrap;
  }

  bdi {
    font-size: 1.1rem;
    font-weight: 700;
    text-overflow: ellipsis;
  }

  .about {
    max-width: 100%;
    overflow: clip;
    color: var(--soft);
    font-size: 0.82rem;
    text-overflow: ellipsis;

    > * + * {
      margin-inline-start: 0.5em;
    }

    b {
      color: var(--ink);
      font-weight: 600;
    }
  }

  .free {
    color: var(--win);
  }

  .offer {
    white-space: nowrap;
  }
</style>
