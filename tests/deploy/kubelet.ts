/** A stand-in for the kubelet: it runs the pods that the Job controller makes, and reports on them to the API server. */
import { setTimeout as sleep } from 'node:timers/promises';
import { scratch } from '../support/scratch';
import { ENTRYPOINT, startContainer } from './container';

export const INDEX = 'batch.kubernetes.io/job-completion-index';

function environmentOf({ metadata, spec }) {
  const valueOf = ({ value, valueFrom }) => {
    if (!valueFrom) return value;
    const [, kind, key] = /^metadata\.(labels|annotations)\['(.+)'\]$/.exec(valueFrom.fieldRef.fieldPath);
    return metadata[kind][key];
  };
  return Object.fromEntries(spec.containers[0].env.map((variable) => [variable.name, valueOf(variable)]));
}

/** `claims` gives the folder behind each claim. Any other volume, such as a service account's token, is an error. */
function mountsOf({ spec }, claims) {
  return spec.containers[0].volumeMounts.map(({ name, mountPath, readOnly }) => {
    const { persistentVolumeClaim, emptyDir } = spec.volumes.find((volume) => volume.name === name);
    const source = emptyDir ? scratch() : claims[persistentVolumeClaim?.claimName];
    if (!source) throw new Error(`The volume ${name} has no folder.`);
    return { source, target: mountPath, readOnly };
  });
}

async function runPod({ api }, pod, claims, onStart) {
  const { metadata, spec } = pod;
  const [{ name, image, args, securityContext }] = spec.containers;
  const report = (status) => api(`/api/v1/namespaces/${metadata.namespace}/pods/${metadata.name}/status`, { status });
  const [env, mounts] = [environmentOf(pod), mountsOf(pod, claims)];
  await report({ phase: 'Running' });
  const container = startContainer({
    command: [...ENTRYPOINT, ...args.map((arg) => arg.replace(/\$\((\w+)\)/g, (whole, key) => env[key] ?? whole))],
    user: `${spec.securityContext.runAsUser}:${spec.securityContext.runAsGroup}`,
    hostname: spec.hostname,
    hasReadOnlyRoot: securityContext.readOnlyRootFilesystem,
    mounts,
    env,
  });
  await onStart?.({ pod, container, mounts });
  const exitCode = await container.ended;
  const state = { terminated: { exitCode, finishedAt: new Date().toISOString() } };
  await report({
    phase: exitCode === 0 ? 'Succeeded' : 'Failed',
    containerStatuses: [{ name, image, imageID: '', ready: false, restartCount: 0, state }],
  });
  return { pod, exitCode, log: container.log };
}

/** Runs a Job's pods, one at a time, until the controller calls it complete or failed. Gives its status and their runs. */
export async function runJob(cluster, { namespace, name, claims, onStart }) {
  const runs = [];
  for (;;) {
    const { metadata, status } = await cluster.until(() =>
      cluster.api(`/apis/batch/v1/namespaces/${namespace}/jobs/${name}`),
    );
    const end = status.conditions?.find(({ type }) => type === 'Complete' || type === 'Failed');
    if (end) return { ...status, end, runs };
    const selector = `labelSelector=batch.kubernetes.io/controller-uid=${metadata.uid}`;
    const { items } = await cluster.api(`/api/v1/namespaces/${namespace}/pods?${selector}`);
    const pending = items.find((pod) => pod.status.phase === 'Pending');
    if (pending) runs.push(await runPod(cluster, pending, claims, onStart));
    else await sleep(200);
  }
}
