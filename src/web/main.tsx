import { createRoot } from 'react-dom/client';
import { App } from './App';
import { t } from './kit/locale';
import { messages } from './shell/messages';
import { startApp } from './shell/start';
import './theme.css';

const root = createRoot(document.getElementById('app') as HTMLElement);

if (isSecureContext) {
  root.render(<App />);
  startApp();
} else {
  root.render(<p role="alert">{t(messages.insecure)}</p>);
}
