// Work across many episodes: queues, actions on many pairs, and quality.
import { applyBulk, previewBulk } from '../../services/bulk';
import { replayEntry, replayLatest } from '../../services/journal/replay';
import { listAdequacy } from '../../services/quality/adequacy';
import { drawSpotChecks, judgeSpotCheck, takeBackSpotCheck } from '../../services/quality/spot-checks';
import { createQueue } from '../../services/queue';
import { answerRepeats, keepDoubtful } from '../../services/queue/repeats';
import { onLibrary } from '../on-library';

export const api = onLibrary({
  createQueue,
  answerRepeats,
  keepDoubtful,
  previewBulk,
  applyBulk,
  replayEntry,
  replayLatest,
  listAdequacy,
  drawSpotChecks,
  judgeSpotCheck,
  takeBackSpotCheck,
});
