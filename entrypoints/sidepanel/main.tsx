import '../../assets/styles/theme.css';
import { effect, signal } from '@preact/signals';
import { render } from 'preact';
import { browser } from 'wxt/browser';
import { DataNotices } from '../../components/app/data-notices.tsx';
import { lazyView } from '../../components/app/lazy-view.tsx';
import { Panel, TAB_NAMES, type TabName } from '../../components/app/panel.tsx';
import { SettingsButton } from '../../components/app/settings.tsx';
import { followTabRequests } from '../../services/app/panel.ts';
import { toggleOverlayFrom } from '../../services/board/overlay/launcher.ts';
import { floatBoard } from '../../services/board/reading/float-opener.ts';
import { openUserData } from './user-data.ts';

const views = {
  board: lazyView(async () =>
    (await import('./board.tsx')).createBoardTab({
      overlay: () => toggleOverlayFrom('panel'),
      float: floatBoard,
    }),
  ),
  cards: lazyView(async () => (await import('./cards.tsx')).createCardsTab()),
};

// Opened in a full tab, the page has its tab in its address.
const linkedTab = TAB_NAMES.find((name) => location.hash === `#${name}`);
const lastTab = TAB_NAMES.find((name) => localStorage.getItem('tab') === name);
const tab = signal<TabName>(linkedTab ?? lastTab ?? 'board');
// Edge loads the side panel anew whenever the browser changes tabs.
effect(() =>
  linkedTab ? history.replaceState(null, '', `#${tab.value}`) : localStorage.setItem('tab', tab.value),
);
const show = (name: TabName): void => {
  tab.value = name;
};
const [data] = await Promise.all([openUserData(), linkedTab ?? followTabRequests(show)]);

render(
  <Panel
    tab={tab}
    views={views}
    tools={<SettingsButton data={data} version={browser.runtime.getManifest().version} />}
    notices={<DataNotices data={data} />}
  />,
  document.body,
);
