import '../../assets/styles/theme.css';
import { effect, signal } from '@preact/signals';
import { render } from 'preact';
import { browser } from 'wxt/browser';
import { lazyView } from '../../components/app/lazy-view.tsx';
import { Panel, TAB_NAMES, type TabName } from '../../components/app/panel.tsx';
import { guardDoubleClicks } from '../../components/shared/double-click.ts';
import { followTabRequests } from '../../services/app/panel.ts';
import { openUserData } from '../../services/app/user-data.ts';
import { toggleOverlayFrom } from '../../services/board/overlay/launcher.ts';
import { floatBoard } from '../../services/board/reading/float-opener.ts';

const overlay = (): Promise<void> => toggleOverlayFrom('panel');
const views = {
  board: lazyView(async () => (await import('./board.tsx')).createBoardTab({ overlay, float: floatBoard })),
  cards: lazyView(async () => (await import('./cards.tsx')).createCardsTab()),
};

// Opened in a full tab, the page has its tab in its address. Edge loads a side panel anew whenever the browser
// changes tabs, so the panel's is remembered too.
const linkedTab = TAB_NAMES.find((name) => location.hash === `#${name}`);
const lastTab = TAB_NAMES.find((name) => localStorage.getItem('tab') === name);
const tab = signal<TabName>(linkedTab ?? lastTab ?? 'board');
effect(() => {
  if (linkedTab) history.replaceState(null, '', `#${tab.value}`);
  else localStorage.setItem('tab', tab.value);
});

const show = (name: TabName): void => {
  tab.value = name;
};
const [data] = await Promise.all([openUserData(), linkedTab ?? followTabRequests(show)]);
const { version } = browser.runtime.getManifest();
guardDoubleClicks(window);
render(<Panel tab={tab} views={views} data={data} version={version} />, document.body);
