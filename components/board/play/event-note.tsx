import { CalendarDays } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../shared/controls/button.tsx';
import { formatDate, t } from '../../shared/texts/text.ts';
import './side-row.css';

/** Events differ, so a preset says which one it describes. `date` is YYYY-MM. */
export function EventNote({ date, onEdit }: { readonly date: string; readonly onEdit: () => void }): VNode {
  const month = formatDate(date, { year: 'numeric', month: 'long', timeZone: 'UTC' });
  return (
    <div class="side-row">
      <CalendarDays size={16} aria-hidden="true" />
      <p>{t('board.event', { month })}</p>
      <Button variant="quiet" onClick={onEdit}>
        {t('board.event.edit')}
      </Button>
    </div>
  );
}
