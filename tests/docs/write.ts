/** `npm run docs`: writes the generated pages of the manual. */
import { writeFileSync } from 'node:fs';
import { GENERATED_PAGES } from './pages/list';

async function main() {
  for (const [path, text] of Object.entries(GENERATED_PAGES)) writeFileSync(path, await text());
}

void main();
