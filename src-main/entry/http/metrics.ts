/** Prometheus metrics of the server. Every label comes from the product's own code, never from a request or a case. */
import { statfs } from 'node:fs/promises';
import type { RequestHandler } from 'express';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { thisBuild } from '../../system/build';
import { ROUTES } from './routes';
import type { Service } from './service';

/** From a page's call to a whole investigation. */
const BUCKET_SECONDS = [0.05, 0.25, 1, 5, 30, 300, 3600];
const OPERATIONS = new Map(ROUTES.map(({ url, id }) => [url, id]));

/** All tools count as one operation, since which of them an examiner calls says something of the case. */
function operationAt(path: string): string {
  return path.startsWith('/api/tools/') ? 'callTool' : (OPERATIONS.get(path) ?? 'other');
}

export interface Metrics {
  timeRequest: RequestHandler;
  send: RequestHandler;
}

export function createMetrics({ folders, listeners }: Service): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  new Gauge({
    name: 'probative_build_info',
    help: 'The release and the build that are running.',
    labelNames: ['product', 'build'],
    registers,
  }).set(thisBuild(), 1);

  new Gauge({
    name: 'probative_cases_free_bytes',
    help: 'The room that is left for the cases folder.',
    registers,
    async collect() {
      const room = await statfs(folders.cases).catch(() => undefined);
      this.set(room ? room.bavail * room.bsize : NaN);
    },
  });

  const jobRunning = new Gauge({
    name: 'probative_job_running',
    help: '1 while an investigation, a replay or another job is under way.',
    registers,
  });
  listeners.add((event) => event.type === 'progress' && jobRunning.set(event.job ? 1 : 0));

  const requests = new Histogram({
    name: 'probative_http_request_duration_seconds',
    help: 'How long answered requests took, refused ones too.',
    labelNames: ['operation', 'status'],
    buckets: BUCKET_SECONDS,
    registers,
  });

  return {
    timeRequest({ path }, response, next) {
      const end = requests.startTimer({ operation: operationAt(path) });
      response.once('finish', () => end({ status: response.statusCode }));
      next();
    },
    send: async (_request, response) => response.type(registry.contentType).end(await registry.metrics()),
  };
}
