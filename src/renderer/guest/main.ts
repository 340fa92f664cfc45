import '../styles/theme.css';
import '../styles/controls.css';
import './phone.css';
import { mount } from 'svelte';
import { Guest } from './guest.svelte';
import { loadLanguage } from './language';
import Phone from './Phone.svelte';

const words = loadLanguage();
// The link comes up while the words are on their way.
const guest = new Guest();
void words.then(() => mount(Phone, { target: document.body, props: { guest } }));
