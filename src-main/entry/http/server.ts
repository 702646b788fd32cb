import { isUtf8 } from 'node:buffer';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import { causeOf, InputError } from '../../system/errors';
import { validated } from '../../system/validate';
import type { FailureKind } from '../../workstation/contract';
import { failureReply } from '../../workstation/session/failure';
import { STYLE_DIGEST } from '../../report/page/style';
import { rendererFile } from '../renderer-files';
import { confineToFolders, type NamedFolders } from './folders';
import { Refusal, requireOwnOrigin, requireToken } from './guard';
import { createMetrics, type Metrics } from './metrics';
import { openApiDocument } from './openapi';
import { querySchema, ROUTES } from './routes';
import { createService, PlaceNeeded, type Service } from './service';

const LOOPBACK = '127.0.0.1';
/** Room for the longest incident text, with every character escaped. */
const MAX_BODY_BYTES = 4_000_000;

const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

/** Every other kind is a conflict with the state of the case. */
const STATUSES: Partial<Record<FailureKind, number>> = { refused: 400, failed: 500 };

const sendFailure: ErrorRequestHandler = (error: Error & { status?: number }, _request, response, next) => {
  if (response.headersSent) return next(error);
  const { message } = error;
  if (error instanceof PlaceNeeded) return response.status(428).json({ kind: 'refused', message, pick: error.pick });
  // Express marks a malformed request with its status, as a `Refusal` is marked.
  if (error.status) return response.status(error.status).json({ kind: 'refused', message });
  const { kind } = failureReply(error);
  response.status(STATUSES[kind] ?? 409).json({ kind, message });
};

/** The page holds no case data, and a browser must load it before it can send the token. */
const sendPage: RequestHandler = async ({ path }, response, next) => {
  // The full report opens in a tab that inherits this policy.
  const file = await rendererFile(path, "connect-src 'self'", `style-src-elem 'self' 'sha256-${STYLE_DIGEST}'`);
  if (!file) return next();
  response.set(file.headers).end(file.body);
};

/** Express would replace each bad byte, and an indicator or a note would be stored with letters lost. */
function refuseBadText(_request: unknown, _response: unknown, body: Buffer, encoding: string): void {
  if (encoding === 'utf-8' && !isUtf8(body))
    throw new Refusal(400, 'The request is not valid UTF-8. Send it as UTF-8.');
}

function createApp(service: Service, token: string, metrics?: Metrics): Express {
  const app = express().disable('x-powered-by').disable('etag').enable('case sensitive routing');
  if (metrics) app.use(metrics.timeRequest);
  app.use((_request, response, next) => {
    response.set(HEADERS);
    next();
  }, requireOwnOrigin);
  app.get(['/', '/assets/:file'], sendPage);
  // A monitor gets no token, which would let it read every case. Neither answer holds case data.
  app.get('/healthz', (_request, response) => response.type('text').end('ok\n'));
  if (metrics) app.get('/metrics', metrics.send);
  app.use(
    requireToken(token),
    express.json({ limit: MAX_BODY_BYTES, inflate: false, type: () => true, verify: refuseBadText }),
  );

  app.get('/api/openapi.json', (_request, response) => response.json(openApiDocument()));
  for (const route of ROUTES) {
    app[route.method](route.url, async (request, response) => {
      const query = validated(querySchema, request.query, 'The query');
      const value = await route.run(service, { ...query, body: request.body ?? {}, response });
      if (!route.mediaType) response.json(value ?? null);
    });
  }
  // Any other name goes to the registry too, which refuses it and logs that.
  app.post('/api/tools/:tool', async (request, response) => {
    const args: unknown = request.body ?? {};
    const query = validated(querySchema, request.query, 'The query');
    response.json(await service.call('callTool', { tool: request.params.tool, args }, query));
  });
  app.use(() => {
    throw new Refusal(404, 'There is no such operation. /api/openapi.json lists them.');
  }, sendFailure);
  return app;
}

export interface ServeRequest {
  port: number;
  evidence: readonly string[];
  cases: string;
  /** Whether to answer at `/metrics`. */
  metrics?: boolean;
}

export interface Serving {
  origin: string;
  token: string;
  folders: NamedFolders;
  /** Cancels the job under way, and releases the open case. */
  close(): Promise<void>;
}

export async function serve(request: ServeRequest): Promise<Serving> {
  const folders = confineToFolders(request);
  const service = createService(folders);
  const token = randomBytes(32).toString('base64url');
  const metrics = request.metrics ? createMetrics(service) : undefined;
  const server = createApp(service, token, metrics).listen(request.port, LOOPBACK);
  await once(server, 'listening').catch((error: unknown) => {
    throw new InputError(`Port ${request.port} cannot be used (${causeOf(error)}). Choose another with --port.`);
  });
  return {
    origin: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`,
    token,
    folders,
    async close() {
      server.close();
      server.closeAllConnections();
      await service.close();
    },
  };
}
