import { expose } from './expose';
import { agendaOf } from './review/agenda';
import { tallyRound } from './review/cases';
import { drawFromCorpus } from './review/drawing';
import { openReviewFiles, writeAnswersFile, writeRoundFile } from './review/exchange';
import { applyReady, ruleOn, undoAll } from './review/rulings';
import type { drawFromSystems } from './review/systems';
import { writeTable } from './review/tables';

const api = {
  drawFromCorpus,
  // Loaded on demand: the readers are large, and every tally starts a worker.
  drawFromSystems: (async (...given) =>
    (await import('./review/systems')).drawFromSystems(...given)) as typeof drawFromSystems,
  agendaOf,
  tallyRound,
  writeRoundFile,
  writeAnswersFile,
  openReviewFiles,
  applyReady,
  undoAll,
  ruleOn,
  writeTable,
};

export type ReviewWorker = typeof api;

expose(api);
