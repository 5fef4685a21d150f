import '../../assets/styles/theme.css';
import { render } from 'preact';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { OverlayModel } from '../../components/board/overlay/model/overlay-model.ts';
import { OverlayView } from '../../components/board/overlay/overlay-view.tsx';
import { Layer } from '../../services/board/overlay/layer.ts';
import { overlayKit, takeOrders } from '../../services/board/overlay/messages.ts';
import { openOverlayServices } from '../../services/board/overlay/overlay-services.ts';

/** All that it starts ends when `life` aborts. */
async function openOverlay(life: AbortController): Promise<void> {
  const { styles, shortcut } = await overlayKit.send();
  const layer = new Layer(styles, life.signal);
  const model = new OverlayModel({ ...(await openOverlayServices(layer, life)), shortcut });
  render(<OverlayView model={model} />, layer.surface);
  life.signal.addEventListener('abort', () => render(null, layer.surface));
  const orders = { ping() {}, close: () => life.abort(), key: () => model.toggleInput() };
  takeOrders((order) => orders[order](), life.signal);
}

export default defineUnlistedScript(async () => {
  const life = new AbortController();
  try {
    await openOverlay(life);
  } catch (error) {
    life.abort();
    throw error;
  }
});
