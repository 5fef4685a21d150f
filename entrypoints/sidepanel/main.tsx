import '../../assets/styles/theme.css';
import { effect, signal } from '@preact/signals';
import { type ComponentType, render, type VNode } from 'preact';
import { Panel, TAB_NAMES, type TabName } from '../../components/app/panel.tsx';
import { connectCompute } from '../../services/compute/connect.ts';
import { followTabRequests } from '../../services/panel.ts';
import { openSettings } from '../../services/settings.ts';

const compute = connectCompute();
const linkedTab = TAB_NAMES.find((name) => location.hash === `#${name}`);
const tab = signal<TabName>(linkedTab ?? 'board');
const views = signal<Partial<Record<TabName, ComponentType>>>({});
const create: Record<TabName, () => Promise<ComponentType>> = {
  board: async () => (await import('./board.tsx')).createBoardTab(compute),
  cards: async () => (await import('./cards.tsx')).createCardsTab(compute),
};
const started = new Set<TabName>();

function App(): VNode {
  const View = views.value[tab.value];
  return (
    <Panel tab={tab} tools={null} notices={null}>
      {View && <View />}
    </Panel>
  );
}

await openSettings(document.documentElement);
if (!linkedTab)
  await followTabRequests((name) => {
    tab.value = name;
  });
effect(() => {
  const name = tab.value;
  if (started.has(name)) return;
  started.add(name);
  create[name]().then((view) => {
    views.value = { ...views.value, [name]: view };
  });
});
render(<App />, document.body);
