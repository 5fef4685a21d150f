import '../../assets/styles/theme.css';
import '../../components/app/web-page.css';
import '../offscreen/main.ts';
import { render } from 'preact';
import { Notice } from '../../components/shared/controls/notice.tsx';
import { locale, t } from '../../components/shared/texts/text.ts';
import { matchLocale } from '../../engine/shared/settings.ts';
import { serveViews } from '../background/serve.ts';
import { mountFloat } from '../float/view.tsx';
import { FLOAT_HASH, mountPage } from './page.tsx';

if (isSecureContext) {
  serveViews();
  if (location.hash === FLOAT_HASH) mountFloat();
  else mountPage();
} else {
  // Browsers give locks, hashes and the offline copy only to https and localhost.
  locale.value = matchLocale(navigator.languages);
  render(<Notice tone="error">{t('web.insecure')}</Notice>, document.body);
}
