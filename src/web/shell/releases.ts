// A new release is fetched in the background, and starts only when asked to and when nothing would be lost.
import { registerSW } from 'virtual:pwa-register';
import { onUpgrade } from '../../storage/live';
import { whenJobsEnd } from '../kit/jobs';
import { notify } from '../kit/notices';
import { whenSaved } from '../kit/saving';

const messages = {
  ready: {
    en: 'A new version of Awase is ready.',
    zh: 'Awase 有新版本可用。',
    ja: 'Awase の新しいバージョンがあります。',
  },
  update: { en: 'Update', zh: '更新', ja: '更新' },
  outdated: {
    en: 'A newer version of Awase has started in another tab. Reload this one to go on.',
    zh: '另一个标签页已启动新版本的 Awase。请刷新本页后继续。',
    ja: '別のタブで新しいバージョンの Awase が起動しました。続けるには再読み込みしてください。',
  },
  reload: { en: 'Reload', zh: '刷新', ja: '再読み込み' },
};

function offerReload(): void {
  notify(messages.outdated, { tone: 'warning', action: { label: messages.reload, run: () => location.reload() } });
}

export function watchReleases(): void {
  let isAsked = false;
  // On a first visit, the first worker to take the page over is of the page's own release.
  let isReplaceable = Boolean(navigator.serviceWorker?.controller);
  const whenIdle = (): Promise<void> => whenJobsEnd().then(whenSaved);
  const activate = registerSW({
    immediate: true,
    onNeedRefresh() {
      isReplaceable = true;
      const run = (): void => {
        isAsked = true;
        void whenIdle().then(() => activate());
      };
      notify(messages.ready, { tone: 'warning', action: { label: messages.update, run } });
    },
    // The plugin tells only the tabs that had a worker when they loaded.
    onNeedReload() {},
  });
  navigator.serviceWorker?.addEventListener('controllerchange', () => {
    if (isAsked) void whenIdle().then(() => location.reload());
    // A tab that did not ask may hold half-typed text.
    else if (isReplaceable) offerReload();
    isReplaceable = true;
  });
  onUpgrade(offerReload);
}
