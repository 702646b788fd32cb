/** docs/api.md, from the OpenAPI document. */
import { openApiDocument } from '../../../src-main/entry/http/openapi';
import { blocks, code, codes, GENERATED, table } from './markdown';

const INTRODUCTION = `[Serve](serve.md) explains the token and the errors, and \`GET /api/openapi.json\` has the full schemas.
\`POST /api/tools/NAME\` calls any of the [tools](tools.md), with its arguments as the body. The other routes follow.`;

function row([url, methods]) {
  const [[method, { description, parameters = [], requestBody }]] = Object.entries(methods);
  const schema = requestBody?.content['application/json'].schema ?? {};
  const keys = (schema.oneOf ?? schema.anyOf ?? [schema]).flatMap(({ properties = {} }) => Object.keys(properties));
  const query = parameters.map(({ name }) => name);
  return [code(`${method.toUpperCase()} ${url}`), description, codes([...new Set(keys)]), codes(query)];
}

export function apiPage() {
  const routes = Object.entries(openApiDocument().paths).filter(([url]) => !url.startsWith('/api/tools/'));
  return `${blocks('# REST API', GENERATED, INTRODUCTION, table(['route', 'does', 'body', 'query'], routes.map(row)))}\n`;
}
