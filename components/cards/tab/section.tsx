import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import './section.css';

interface SectionProps {
  readonly icon: LucideIcon;
  readonly title: string;
  /** A figure or two at the end of the heading's line. */
  readonly aside?: string;
  readonly children: ComponentChildren;
}

export function Section({ icon: Icon, title, aside, children }: SectionProps): VNode {
  const id = useId();
  return (
    <section class="section surface stack" aria-labelledby={id}>
      <div class="section-head">
        <Icon size={16} aria-hidden="true" />
        <h2 id={id}>{title}</h2>
        {aside && <p class="hint">{aside}</p>}
      </div>
      {children}
    </section>
  );
}
