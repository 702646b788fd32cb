import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { intrusion } from '../support/cases';
import { probative } from '../support/cli';
import { describeWith, output } from '../support/programs';
import { scratch } from '../support/scratch';
import { CONTAINER_PROGRAMS, ENTRYPOINT, freePorts, ROOT, startContainer } from './container';

/** The service as Compose understands it. That needs no engine, and it is given the address of none. */
function serviceWith(settings) {
  const home = scratch();
  const env = { PATH: process.env.PATH, HOME: home, DOCKER_HOST: `unix://${home}/none.sock`, ...settings };
  const args = [
    '--file',
    join(ROOT, 'deploy', 'compose.yaml'),
    '--env-file',
    '/dev/null',
    'config',
    '--format',
    'json',
  ];
  return JSON.parse(output('docker-compose', args, { env })).services.serve;
}

function start(service, command) {
  return startContainer({
    command,
    user: service.user,
    hasNetwork: service.network_mode === 'host',
    hasReadOnlyRoot: service.read_only,
    mounts: service.volumes.map(({ type, source, target, read_only }) => ({
      source: type === 'bind' ? source : scratch(),
      target,
      readOnly: read_only,
    })),
  });
}

describeWith(['docker-compose', ...CONTAINER_PROGRAMS], 'the Compose file', () => {
  it('asks for the folders', () => {
    expect(() => serviceWith({ PROBATIVE_CASES: '/cases' })).toThrow(/name the evidence folder/);
    expect(() => serviceWith({ PROBATIVE_EVIDENCE: '/evidence' })).toThrow(/name the cases folder/);
  });

  it('publishes no port, keeps no privilege, and allows a third more memory than the server plans for', () => {
    const service = serviceWith({ PROBATIVE_EVIDENCE: '/evidence', PROBATIVE_CASES: '/cases' });
    expect(service).toMatchObject({ build: { context: ROOT }, user: '1000:1000', read_only: true, cap_drop: ['ALL'] });
    expect(service.ports).toBeUndefined();
    const planned = Number(/--memory=(\d+)/.exec(service.command.join(' '))[1]);
    expect(service.mem_limit / 2 ** 20).toBe((planned * 4) / 3);
  });

  it('serves a case that opens outside it too, and is healthy only while it runs', async () => {
    const [evidence, cases, [port]] = [scratch(intrusion()), scratch(), await freePorts(1)];
    const service = serviceWith({ PROBATIVE_EVIDENCE: evidence, PROBATIVE_CASES: cases, PROBATIVE_PORT: port });
    const server = start(service, [...ENTRYPOINT, ...service.command]);
    const health = () => start(service, service.healthcheck.test.slice(1)).ended;
    await Promise.race([vi.waitUntil(() => server.log.includes('#token='), 120_000), server.ended]);
    expect(server.log).toContain(`http://127.0.0.1:${port}/#token=`);
    expect(await health()).toBe(0);

    const headers = { authorization: `Bearer ${/#token=(\S+)/.exec(server.log)[1]}` };
    const post = (path, body) =>
      fetch(`http://127.0.0.1:${port}/api/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
    const made = await post('cases/from-evidence', { evidence, name: 'shared' });
    expect(await made.json()).toMatchObject({ report: { verdict: { label: 'MALICIOUS' } } });
    expect(await (await post('calls/replay', {})).json()).toMatchObject({ identical: true });
    expect(await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).toContain('probative_build_info');

    await server.kill();
    await vi.waitFor(async () => expect(await health()).toBe(1), 60_000);
    const verified = probative(['verify', join(cases, 'shared'), '--json']).json();
    expect(verified).toMatchObject({ ok: true, evidence: [{ checked: true }] });
  });
});
