import { apiPage } from './api';
import { artifactsPage } from './artifacts';
import { attackPage } from './attack';
import { cliPage } from './cli';
import { detectionsPage } from './detections';
import { toolsPage } from './tools';

/** Each generated page, with the function that gives its text. */
export const GENERATED_PAGES = {
  'docs/api.md': apiPage,
  'docs/artifacts.md': artifactsPage,
  'docs/attack.md': attackPage,
  'docs/cli.md': cliPage,
  'docs/detections.md': detectionsPage,
  'docs/tools.md': toolsPage,
};
