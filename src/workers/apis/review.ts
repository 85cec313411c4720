import { agendaOf } from '../../services/review/agenda';
import { tallyRound } from '../../services/review/cases';
import { drawFromCorpus } from '../../services/review/drawing';
import { openReviewFiles, writeAnswersFile, writeRoundFile } from '../../services/review/exchange';
import { applyReady, ruleOn, undoAll } from '../../services/review/rulings';
import type { drawFromSystems } from '../../services/review/systems';
import { writeTable } from '../../services/review/tables';
import { onLibrary } from '../on-library';
import { threads } from '../threads';

export const api = onLibrary({
  drawFromCorpus: ((library, setup, languages, filter, onProgress) =>
    drawFromCorpus(library, setup, languages, filter, onProgress, threads)) as typeof drawFromCorpus,
  // Loaded on demand: the readers are large, and every tally starts a worker.
  drawFromSystems: (async (...given) =>
    (await import('../../services/review/systems')).drawFromSystems(...given)) as typeof drawFromSystems,
  agendaOf,
  tallyRound,
  writeRoundFile,
  writeAnswersFile,
  openReviewFiles,
  applyReady,
  undoAll,
  ruleOn,
  writeTable,
});
