import '../../assets/styles/theme.css';
import { PanelRightOpen } from 'lucide-preact';
import { render, type VNode } from 'preact';
import { Popup } from '../../components/app/popup.tsx';
import { Action } from '../../components/shared/controls/action.tsx';
import { t } from '../../components/shared/texts/text.ts';
import { panelOpener } from '../../services/app/panel.ts';
import { openSettings } from '../../services/shared/settings.ts';
import { createCardsAction } from './cards.tsx';
import { createOverlayAction } from './overlay.tsx';

const [openPanel, OverlayAction, CardsAction] = await Promise.all([
  panelOpener(),
  createOverlayAction(),
  createCardsAction(),
  openSettings(document.documentElement),
]);

async function openBoard(): Promise<void> {
  await openPanel('board');
  window.close();
}

function App(): VNode {
  return (
    <Popup>
      <Action
        icon={PanelRightOpen}
        label={t('app.open-board')}
        hint={t('app.open-board.hint')}
        onClick={openBoard}
      />
      <OverlayAction />
      <CardsAction />
    </Popup>
  );
}

render(<App />, document.body);
