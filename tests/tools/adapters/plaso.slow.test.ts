import { readFileSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { added, called, succeeded } from '../../support/adapters';
import { investigated, probative } from '../../support/cli';
import { itWith } from '../../support/programs';

const APT = 'var/log/apt/history é.log';
const FILES = {
  'etc/hostname': 'ws1\n',
  'etc/timezone': 'Europe/Paris\n',
  [APT]: [
    '',
    'Start-Date: 2024-07-10  16:38:08',
    'Commandline: apt install socat',
    'Install: socat:amd64 (1.7.4.4-2)',
    'End-Date: 2024-07-10  16:38:12',
    '',
  ].join('\n'),
  'var/log/chat.log': '**** BEGIN LOGGING AT Mon Dec 31 21:11:55 2011\n\ndec 31 21:11:56 <ann>\thello\n',
  'var/log/notes.txt': 'Nothing here has a time.\n',
};

describe('the real Plaso', () => {
  let subject;

  itWith('log2timeline', 'reads a format that no parser here does, and says what it assumed and left out', () => {
    subject = investigated(FILES);
    const { rows, derived } = succeeded(called(subject, 'sift_plaso_parse'));
    expect(rows).toMatchObject([{ file: APT, datetime: '2024-07-10T14:38:08.0000000Z', parser: 'text/apt_history' }]);
    expect(derived.version).toMatch(/^\d{8}$/);
    expect(derived.notes).toEqual([
      'Plaso read local times as Europe/Paris.',
      'Plaso found no event in var/log/notes.txt.',
      expect.stringContaining('var/log/chat.log was left out'),
    ]);
  });

  itWith('log2timeline', 'has its events on the timeline of the next run, and not before', () => {
    const found = () => succeeded(called(subject, 'search_timeline', { text: 'socat' })).rows;
    expect(found()).toEqual([]);
    const text = readFileSync(added(subject).report, 'utf8');
    expect(found()).toMatchObject([
      { host: 'WS1', datetime: '2024-07-10T14:38:08.0000000Z', source_path: `derived/1/${APT}/plaso.jsonl` },
    ]);
    expect(text).toContain('Plaso read local times as Europe/Paris.');
  });

  itWith('log2timeline', 'gives the same bytes when a replay runs it in another folder', () => {
    const replayed = succeeded(probative(['replay', subject.folder, '--json']));
    expect(replayed).toMatchObject({ summary: 'identical', compared: { programs: [{ compared: true }] } });
  });

  itWith('log2timeline', 'is not given a file that was already read', () => {
    expect(called(subject, 'sift_plaso_parse', { path: 'etc' })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not_understood'),
    });
  });
});

itWith('log2timeline', 'gives Plaso the zone that an examiner corrected, and the code page', () => {
  const subject = investigated(FILES, ['--codepage', '1251']);
  const correction = ['WS1', '--case', subject.folder, '--zone', 'Asia/Tokyo', '--reason', 'Moved', '--json'];
  succeeded(probative(['correct', 'clock', ...correction]));
  const { rows, derived } = succeeded(called(subject, 'sift_plaso_parse', { path: 'var/log/apt' }));
  expect(rows).toMatchObject([{ datetime: '2024-07-10T07:38:08.0000000Z' }]);
  expect(derived.setting).toMatchObject({ codepage: 'windows-1251' });
});
