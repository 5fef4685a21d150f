import type { Signal } from '@preact/signals';
import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { t } from '../shared/texts/text.ts';
import { DataNotices } from './data-notices.tsx';
import { Logo } from './logo.tsx';
import { SettingsButton } from './settings.tsx';
import type { UserData } from './user-data.ts';
import './panel.css';

export const TAB_NAMES = ['board', 'cards'] as const;

export type TabName = (typeof TAB_NAMES)[number];

interface PanelProps {
  readonly tab: Signal<TabName>;
  readonly views: Record<TabName, ComponentType>;
  readonly data: UserData;
  readonly version: string;
  /** More for the top bar, and for the notices under it. */
  readonly tools?: ComponentChildren;
  readonly notices?: ComponentChildren;
}

export function Panel({ tab, views, data, version, tools, notices }: PanelProps): VNode {
  const View = views[tab.value];
  return (
    <div class="panel">
      <header class="panel-bar">
        <Logo />
        <Tabs tab={tab} />
        {tools}
        <SettingsButton data={data} version={version} />
      </header>
      <main class="panel-main">
        <div class="panel-notices stack">
          <DataNotices data={data} />
          {notices}
        </div>
        <div id="tab-view" class="panel-view" role="tabpanel" aria-labelledby={`tab-${tab.value}`}>
          <View />
        </div>
      </main>
    </div>
  );
}

function Tabs({ tab }: Pick<PanelProps, 'tab'>): VNode {
  function moveByArrow(event: KeyboardEvent): void {
    if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
    event.stopPropagation();
    tab.value = tab.value === 'board' ? 'cards' : 'board';
    document.getElementById(`tab-${tab.value}`)?.focus();
  }

  return (
    <div class="panel-tabs" role="tablist" onKeyDown={moveByArrow}>
      {TAB_NAMES.map((name) => (
        <button
          key={name}
          id={`tab-${name}`}
          type="button"
          role="tab"
          aria-selected={tab.value === name}
          aria-controls="tab-view"
          tabIndex={tab.value === name ? 0 : -1}
          onClick={() => {
            tab.value = name;
          }}
        >
          {t(`app.tab.${name}`)}
        </button>
      ))}
    </div>
  );
}
