<!-- @component When no phone arrives: the likeliest cause, and the others behind a disclosure. -->
<script lang="ts">
  import { say } from '../../locales/say';
  import type { DoorView } from '../../shared/guest';
  import type { Phrase } from '../../shared/phrase';

  const { url, system }: { url: string; system: NonNullable<DoorView['adviceFor']> } = $props();

  // Windows and macOS allow a program, whatever its ports. A firewall on Linux allows a port.
  const firewall: Phrase = $derived(
    system === 'linux'
      ? { code: 'door-firewall-linux', port: new URL(url).port }
      : { code: `advice-firewall-${system}` },
  );
</script>

<p role="status">{say('door-same-wifi')}</p>
<details>
  <summary>{say('diagnosis-otherwise')}</summary>
  <ul class="copyable">
    <li>{say(firewall)}</li>
    <li>{say('advice-isolation')}</li>
    <li>{say('door-https-only')}</li>
  </ul>
</details>

<style>
  summary {
    width: fit-content;
    min-height: 24px;
    color: var(--accent);
    font-weight: 600;
    cursor: pointer;
  }

  ul {
    padding-inline-start: 1.1rem;
    list-style: disc;
  }
</style>
