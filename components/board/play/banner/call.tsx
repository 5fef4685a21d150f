import type { ComponentChildren, VNode } from 'preact';
import './call.css';

interface CallProps {
  readonly tone?: 'ask' | 'treasure' | 'error' | 'plain';
  readonly title: string;
  readonly text?: string;
  /** Buttons. */
  readonly children?: ComponentChildren;
}

/** What stands in the advice's place, and is just as tall, so that the board never moves. */
export function Call({ tone = 'ask', title, text, children }: CallProps): VNode {
  return (
    <section class={`call call-${tone}`} aria-label={title}>
      <div class="call-words">
        <strong>{title}</strong>
        {text && <p title={text}>{text}</p>}
      </div>
      {children && <div class="call-actions">{children}</div>}
    </section>
  );
}
