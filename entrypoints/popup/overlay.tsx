import type { ComponentType } from 'preact';
import { OverlayAction } from '../../components/board/overlay/launcher.tsx';
import { overlayStatus, toggleOverlayFrom } from '../../services/board/overlay/launcher.ts';

export async function createOverlayAction(): Promise<ComponentType> {
  const status = await overlayStatus();

  async function toggle(): Promise<void> {
    await toggleOverlayFrom('popup');
    window.close();
  }

  return () => <OverlayAction {...status} toggle={toggle} />;
}
