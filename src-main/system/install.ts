import { join } from 'node:path';
import { version } from '../../package.json';

export const PRODUCT_VERSION: string = version;

/** A file that ships with the product. This module is two folders deep both as source and as built. */
export function installed(...parts: string[]): string {
  return join(__dirname, '..', '..', ...parts);
}
