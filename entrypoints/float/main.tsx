import '../../assets/styles/theme.css';
import { render } from 'preact';
import { FloatHolder } from '../../components/board/float/float-view.tsx';
import { holdFloat, isHolder } from '../../services/board/reading/float-opener.ts';
import { openSettings } from '../../services/shared/settings.ts';

if (isHolder()) {
  await Promise.all([holdFloat(), openSettings(document.documentElement)]);
  render(<FloatHolder />, document.body);
} else {
  await (await import('./view.tsx')).mountFloat();
}
