import { createRoot } from 'react-dom/client';
import { say } from '../app/locale';
import { startApp } from '../app/start';
import { App } from './App';
import { words } from './shell/phrases';
import './theme.css';

const root = createRoot(document.getElementById('app') as HTMLElement);

if (isSecureContext) {
  root.render(<App />);
  startApp();
} else {
  root.render(<p role="alert">{say(words.insecure)}</p>);
}
