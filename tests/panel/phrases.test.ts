import { describe, expect, it } from 'vitest';
import { mentions, phrasesSchema, termsSchema } from '../../src-main/panel/phrases';

describe('phrases', () => {
  it.each([
    ['dump* ~ lsass', 'Dumped the LSASS process', true],
    ['dump* ~ lsass', 'dumped it\nlsass', false],
    ['dump* ~ lsass', 'LSASS was dumped', false],
    ['other|dump* & lsass', 'LSASS was dumped', true],
    ['rat', 'operation', false],
    ['-enc', 'powershell -enc AAAA', true],
  ])('%s in %j is %s', (phrase, text, expected) => {
    expect(mentions(text, phrasesSchema.parse([phrase]))).toBe(expected);
  });

  it.each(['a+', 'a{2,}', '(a|aa){1,50}', '(a)\\1', 'a ~ b ~ c ~ d', 'a||b', '(a'])('refuses %s', (phrase) => {
    expect(phrasesSchema.safeParse([phrase]).success).toBe(false);
  });
});

describe('terms', () => {
  it('writes out a term inside a later one', () => {
    const terms = termsSchema.parse({ take: ['copied', 'took'], theft: ['{take} keys{1,2}'] });
    expect(terms.get('theft')).toBe('(copied|took) keys{1,2}');
  });

  it('refuses a term that contains itself', () => {
    expect(termsSchema.safeParse({ loop: ['a {loop}'] }).error.issues[0].message).toBe('{loop} is not a term');
  });
});
