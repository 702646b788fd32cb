import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DEMO } from '../support/cli';
import { hasProgram } from '../support/programs';
import { scratch } from '../support/scratch';
import { describeDesktop, ELECTRON, launch } from './app';
import { analystsDay } from './flow';

/** Runs Electron under strace, which sees Chromium, Node and DuckDB alike. */
function tracer() {
  const folder = scratch();
  const executablePath = join(folder, 'traced');
  // strace stops a new thread at every system call until it makes a traced one, and each starts with the last of these.
  const calls = 'connect,sendto,sendmsg,sendmmsg,set_robust_list';
  const script = `#!/bin/sh\nexec strace -f --seccomp-bpf -qq -s 0 -e trace=${calls} -o "${folder}/$$.trace" "${ELECTRON}" "$@"\n`;
  writeFileSync(executablePath, script, { mode: 0o755 });
  const lines = () =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.trace'))
      .flatMap((name) => readFileSync(join(folder, name), 'utf8').split('\n'));
  // Playwright connects in to the app, so none of its traffic names an address here.
  return { executablePath, lines, outbound: () => lines().filter((line) => /sa_family=AF_INET6?,/.test(line)) };
}

describeDesktop('the window, traced at its sockets', () => {
  describe.skipIf(!hasProgram('strace'))('with strace', () => {
    let day;
    const launchOptions = () => ({ executablePath: (day ??= tracer()).executablePath });
    analystsDay({ evidence: () => DEMO, finding: 'SAM or SECURITY hive copied', quoted: 'sam.hiv', launchOptions });

    it('addressed no socket to any network, loopback included, in all of that', () => {
      expect(day.lines().some((line) => line.includes('AF_UNIX'))).toBe(true);
      expect(day.outbound()).toEqual([]);
    });

    it('would have been seen if it had', async () => {
      const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
      await once(server, 'listening');
      const { port } = server.address();
      const control = tracer();
      const { app } = await launch(scratch(), control);
      await app.evaluate((_electron, own) => fetch(`http://127.0.0.1:${own}/`).catch(() => {}), port);
      await app.close();
      server.close();
      expect(control.outbound()).toEqual([expect.stringContaining(`htons(${port})`)]);
    });
  });
});
