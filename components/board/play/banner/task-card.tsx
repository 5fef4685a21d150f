import type { ComponentChildren, VNode } from 'preact';
import './task-card.css';

interface TaskCardProps {
  readonly tone?: 'ask' | 'treasure' | 'error' | 'plain' | 'advice';
  /** The card's name, and its heading unless it has another. */
  readonly title: string;
  readonly heading?: ComponentChildren;
  readonly text?: ComponentChildren;
  /** Beside the words. */
  readonly aside?: ComponentChildren;
  /** The answers, as buttons of one size. */
  readonly children?: ComponentChildren;
}

/** One thing to do, and the ways to answer it. All cards are as tall, so that the board below stays put. */
export function TaskCard({ tone = 'ask', title, heading, text, aside, children }: TaskCardProps): VNode {
  return (
    <section class={`task task-${tone}`} aria-label={title}>
      <div class="task-words">
        <strong>{heading ?? title}</strong>
        {text && <p>{text}</p>}
      </div>
      {aside && <div class="task-aside">{aside}</div>}
      {children && <div class="task-answers">{children}</div>}
    </section>
  );
}
