import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it, vi } from 'vitest';
import { writeFleet } from '../bench/data/fleet';
import { investigated, investigationIn, probative } from '../support/cli';
import { describeWith } from '../support/programs';
import { scratch } from '../support/scratch';
import { CONTAINER_PROGRAMS, ROOT } from './container';
import { CONTROL_PLANE_PROGRAMS, PATIENTLY, startControlPlane } from './control-plane';
import { INDEX, runJob } from './kubelet';

const NAMESPACE = 'probative';
const HOSTS = 5;

const indexOf = (pod) => pod.metadata.annotations[INDEX];
const logsOf = ({ runs }) => runs.map(({ log }) => log).join('\n');

describeWith([...CONTROL_PLANE_PROGRAMS, ...CONTAINER_PROGRAMS], 'the manifests, under a real Job controller', () => {
  let cluster, manifests, claims, truth;
  const apply = (step) => cluster.kubectl('apply', '--kustomize', manifests, '--selector', `step=${step}`);
  function run(name, onStart?) {
    apply(name);
    return runJob(cluster, { namespace: NAMESPACE, name, claims, onStart });
  }

  beforeAll(async () => {
    const fleet = scratch();
    truth = writeFleet(fleet, HOSTS, { events: 300 });
    claims = { evidence: join(fleet, 'evidence'), parts: scratch(), cases: scratch() };
    manifests = scratch();
    cpSync(join(ROOT, 'deploy', 'kubernetes'), manifests, { recursive: true });
    cluster = await startControlPlane();
    apply('lab');
    await cluster.until(() => cluster.api(`/api/v1/namespaces/${NAMESPACE}/serviceaccounts/default`));
  });

  it('make a namespace that refuses a pod which could run as root, and allows no pod any traffic', async () => {
    const plainPod = ['run', 'plain', '--image=probative', `--namespace=${NAMESPACE}`, '--dry-run=server'];
    expect(() => cluster.kubectl(...plainPod)).toThrow(/violates PodSecurity "restricted.*runAsNonRoot/);
    const { items } = await cluster.api(`/apis/networking.k8s.io/v1/namespaces/${NAMESPACE}/networkpolicies`);
    expect(items.map(({ spec }) => spec)).toEqual([{ podSelector: {}, policyTypes: ['Ingress', 'Egress'] }]);
  });

  it('count the parts', async () => {
    const count = logsOf(await run('count'));
    expect(count).toBe(`${HOSTS}\n`);
    const file = join(manifests, 'kustomization.yaml');
    writeFileSync(file, readFileSync(file, 'utf8').replace(/(?<=completions, value: )1/, count.trim()));
  });

  it('fail a join at once, with no retry, while parts are missing', async () => {
    const job = await run('join');
    expect(job.end, logsOf(job)).toMatchObject({ type: 'Failed', reason: 'PodFailurePolicy' });
    expect(job.runs).toMatchObject([{ exitCode: 2, log: expect.stringContaining(truth.first_host) }]);
    cluster.kubectl('delete', 'job', 'join', `--namespace=${NAMESPACE}`);
  });

  it('make each part in its own pod, and again in another when the first is killed part-way', async () => {
    let killed;
    const job = await run('parts', async ({ pod, container, mounts }) => {
      if (killed) return;
      killed = indexOf(pod);
      const { source } = mounts.find(({ target }) => target === '/scratch');
      await vi.waitFor(() => expect(readdirSync(source), container.log).not.toEqual([]), { ...PATIENTLY, interval: 5 });
      await container.kill();
    });
    expect(job, logsOf(job)).toMatchObject({
      end: { type: 'Complete' },
      completedIndexes: `0-${HOSTS - 1}`,
      failed: 1,
    });
    const tries = job.runs.filter(({ pod }) => indexOf(pod) === killed);
    expect(tries.map(({ exitCode }) => exitCode)).toEqual([137, 0]);
    expect(job.runs).toHaveLength(HOSTS + 1);
  });

  it('join them into a case that verifies, replays, and says what one investigation says', async () => {
    const job = await run('join');
    expect(job.end.type, logsOf(job)).toBe('Complete');
    const { folder, report } = investigationIn(join(claims.cases, 'fleet'), claims.evidence);
    for (const command of ['verify', 'replay']) {
      const { status, stdout, stderr } = probative([command, folder, '--evidence', claims.evidence]);
      expect(status, stdout + stderr).toBe(0);
    }
    const conclusions = ({ verdict, hosts, incidents, findings }) => ({ verdict, hosts, incidents, findings });
    expect(conclusions(report)).toEqual(conclusions(investigated(claims.evidence).report));
    const accused = report.hosts.filter(({ verdict }) => verdict.label === 'MALICIOUS');
    expect(accused.map(({ name }) => name)).toEqual(expect.arrayContaining(truth.compromised));
  });

  it('gave every pod a read-only root and evidence, no token, and a third more memory than it plans for', async () => {
    const { items } = await cluster.api(`/api/v1/namespaces/${NAMESPACE}/pods`);
    expect(new Set(items.map(({ metadata }) => metadata.labels['job-name']))).toEqual(
      new Set(['count', 'parts', 'join']),
    );
    for (const { spec } of items) {
      const [{ args, resources, securityContext, volumeMounts }] = spec.containers;
      const named = (list) => list.find(({ name }) => name === 'evidence');
      expect(securityContext.readOnlyRootFilesystem).toBe(true);
      expect([named(volumeMounts).readOnly, named(spec.volumes).persistentVolumeClaim.readOnly]).toEqual([true, true]);
      expect(spec.volumes.filter(({ projected }) => projected)).toEqual([]);
      const planned = Number(/--memory=(\d+)/.exec(args.join(' '))[1]);
      const allowed = `${(planned * 4) / 3 / 1024}Gi`;
      expect([resources.requests.memory, resources.limits.memory]).toEqual([allowed, allowed]);
    }
  });
});
