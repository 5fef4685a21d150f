import type { ComponentChildren, VNode } from 'preact';
import { Logo } from './logo.tsx';
import './popup.css';

export function Popup({ children }: { readonly children: ComponentChildren }): VNode {
  return (
    <main class="popup stack">
      <Logo />
      {children}
    </main>
  );
}
