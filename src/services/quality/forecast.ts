import type { OnProgress } from '../../base/progress';
import { findProspects, makeForecast, type Forecast, type Prospects } from '../../corpus/forecast';
import type { Library } from '../library';
import { scanEpisodes } from '../library/scan';

export const scanProspects = (
  library: Library,
  ids: readonly string[],
  onProgress?: OnProgress,
): Promise<Map<string, Prospects>> => scanEpisodes(library, 'prospects', ids, findProspects, onProgress);

export const forecastWork = async (
  library: Library,
  ids: readonly string[],
  onProgress?: OnProgress,
): Promise<Forecast> => makeForecast([...(await scanProspects(library, ids, onProgress)).values()]);
