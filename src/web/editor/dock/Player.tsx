import { useEffect, useRef, useState, type ReactNode } from 'react';
import { otherSide, type Pair } from '../../../model/pair';
import { Button } from '../../kit/Button';
import { languageName } from '../../kit/language-name';
import { t } from '../../kit/locale';
import { notify } from '../../kit/notices';
import { attachMedia, useMedia } from '../state/media';
import styles from './dock.module.css';
import { messages } from './messages';

/** Speech often starts a moment before its cue. */
const LEAD_IN = 150;

const stop = (): void => useMedia.setState({ playing: undefined });

export function Player({ name, url, languages }: { name: string; url: string; languages: Pair<string> }): ReactNode {
  const ref = useRef<HTMLVideoElement>(null);
  const [hasPicture, setHasPicture] = useState(false);
  const { playing, side } = useMedia();

  useEffect(() => {
    const video = ref.current!;
    if (!playing) return;
    // Played from its end, a video would start again at its beginning.
    if (playing.start / 1000 >= video.duration) {
      notify(messages.pastTheEnd);
      return stop();
    }
    video.currentTime = Math.max(0, playing.start - LEAD_IN) / 1000;
    // Stopping early rejects this promise; a file that cannot be played is reported by the element.
    video.play().catch(() => {});
    const watch = setInterval(() => (video.currentTime * 1000 >= playing.end || video.paused) && stop(), 30);
    return () => {
      clearInterval(watch);
      video.pause();
    };
  }, [playing]);

  function onError(): void {
    notify(messages.unplayable(name), { tone: 'error' });
    attachMedia();
  }

  return (
    <section aria-label={name} className={styles.player} onMouseDown={(event) => event.preventDefault()}>
      <video
        ref={ref}
        src={url}
        hidden={!hasPicture}
        onLoadedMetadata={({ currentTarget }) => setHasPicture(currentTarget.videoWidth > 0)}
        onError={onError}
      />
      <div>
        <Button look="quiet" onClick={() => useMedia.setState({ side: otherSide(side) })}>
          {t(messages.timedBy(languageName(languages[side])))} <span aria-hidden>⇄</span>
        </Button>
        <Button look="quiet" aria-label={t(messages.detach)} onClick={() => attachMedia()}>
          ✕
        </Button>
      </div>
    </section>
  );
}
