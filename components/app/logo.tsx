import type { VNode } from 'preact';
import icon from '../../assets/icons/digspot.svg';
import './logo.css';

export function Logo(): VNode {
  return (
    <h1 class="logo">
      <img src={icon} alt="" width={24} height={24} />
      <span class="logo-name">Digspot</span>
    </h1>
  );
}
