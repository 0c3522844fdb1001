// Holds kept exchanges against GitHub's own OpenAPI descriptions, which .ci/install/github.sh installs.
import { createRequire } from 'node:module';
import { join } from 'node:path';

const load = createRequire(join(process.env.GEMPILOT_TOOLS ?? '/var/tmp/gempilot-tools', 'github/package.json'));

/** Rewrites OpenAPI's `nullable` as JSON Schema. */
function portable(node) {
  if (Array.isArray(node)) return node.map(portable);
  if (typeof node !== 'object' || node === null) return node;
  const { nullable, discriminator: _, ...rest } = node;
  const schema = Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, portable(value)]));
  return nullable === true ? orNull(schema) : schema;
}

const orNull = (schema: object) => ({ if: { type: 'null' }, else: schema });

function describe(name: string, amend: (schemas) => void) {
  const document = portable(load(`@octokit/${name}/generated/api.github.com.json`));
  amend(document.components.schemas);
  const ajv = load('ajv-formats')(new (load('ajv'))({ strict: false, validateSchema: false, logger: false }));
  // A bot's address holds brackets, which the format does not allow.
  ajv.addFormat('email', /^\S+@\S+$/);
  const anchored = new Map<object, (value: unknown) => boolean>();
  ajv.addSchema({ components: document.components }, name);
  const problems = (what: string, schema: object, value: unknown): string[] => {
    if (!anchored.has(schema)) {
      anchored.set(schema, ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', `"${name}#/`))));
    }
    const validate = anchored.get(schema);
    return validate(value) ? [] : [ajv.errorsText(validate.errors.slice(0, 3), { dataVar: what })];
  };
  const follow = (node) =>
    node?.$ref
      ?.split('/')
      .slice(1)
      .reduce((parent, key) => parent[key], document) ?? node;
  return { document, problems, follow };
}

// The descriptions leave out that a deleted fork is null, and so is the line of an outdated comment.
function allowNull(...owners: [{ properties }, string][]) {
  for (const [{ properties }, key] of owners) properties[key] = orNull(properties[key]);
}

const rest = describe('openapi', (schemas) =>
  allowNull(
    [schemas['pull-request'].properties.head, 'repo'],
    [schemas['pull-request-simple'].properties.head, 'repo'],
    [schemas['workflow-run'], 'head_repository'],
    [schemas['pull-request-review-comment'], 'line'],
  ));
const webhooks = describe('openapi-webhooks', (schemas) =>
  allowNull([schemas['pull-request'].properties.head, 'repo']));

// Most literal first, so that /issues/comments/1 is not taken for an issue's number.
const PATHS = Object.entries(rest.document.paths)
  .map(([template, methods]) => {
    const source = template.replace(/\{(ref|basehead|branch)\}$/, '.+').replace(/\{[^}]+\}/g, '[^/]+');
    return {
      template,
      methods,
      pattern: new RegExp(`^${source}$`),
      literal: template.replace(/\{[^}]+\}/g, '').length,
    };
  })
  .sort((a, b) => b.literal - a.literal);

function queryProblems(operation, query: Record<string, string>) {
  const parameters = (operation.parameters ?? []).map(rest.follow).filter((parameter) => parameter.in === 'query');
  return Object.entries(query).flatMap(([name, text]) => {
    const schema = parameters.find((parameter) => parameter.name === name)?.schema;
    if (!schema) return [`query has the unknown parameter ${name}`];
    return rest.problems(name, schema, ['integer', 'boolean'].includes(schema.type) ? JSON.parse(text) : text);
  });
}

function bodyProblems({ requestBody }, body: object | undefined) {
  if (!body) return requestBody?.required ? ['body is missing'] : [];
  const schema = requestBody?.content['application/json'].schema;
  if (!schema) return ['body is not expected'];
  // GitHub ignores a field that it does not know, which hides a misspelling.
  const unknown = Object.keys(body).filter((key) => schema.properties && !(key in schema.properties));
  return [...unknown.map((key) => `body has the unknown field ${key}`), ...rest.problems('body', schema, body)];
}

function replyProblems({ responses }, status: number, reply: unknown) {
  // Any operation can fail, though the description lists only some of its failures.
  if (status >= 400) {
    const texts = typeof reply.errors?.[0] === 'string';
    const schema = rest.document.components.schemas[texts ? 'validation-error-simple' : 'validation-error'];
    return rest.problems('reply', schema, reply);
  }
  if (!responses[status]) return [`status ${status} is not described`];
  const schema = rest.follow(responses[status]).content?.['application/json']?.schema;
  if (!schema) return reply === undefined ? [] : ['reply should be empty'];
  return rest.problems('reply', schema, reply);
}

function callProblems({ method, path, query, body, status, reply }) {
  const found = PATHS.find(({ pattern, methods }) => pattern.test(path) && methods[method.toLowerCase()]);
  if (!found) return [`${method} ${path}: not described`];
  const operation = found.methods[method.toLowerCase()];
  return [
    ...(operation.deprecated ? ['deprecated'] : []),
    ...queryProblems(operation, query),
    ...bodyProblems(operation, body),
    ...replyProblems(operation, status, reply),
  ].map((problem) => `${method} ${found.template}: ${problem}`);
}

function payloadProblems({ event, payload }) {
  const kind = event.endsWith('_dispatch')
    ? `${event}${payload.action ? '-sample.collected' : ''}`
    : `${event}-${payload.action}`;
  const webhook = webhooks.document.webhooks[kind.replaceAll('_', '-')];
  if (!webhook) return [`${kind}: not described`];
  return webhooks.problems(`${kind}: payload`, webhook.post.requestBody.content['application/json'].schema, payload);
}

/** What is wrong with the exchanges, each thing once. GraphQL has no OpenAPI description. */
export function departures(exchanges) {
  const described = exchanges.filter(({ path }) => path !== '/graphql');
  return [
    ...new Set(described.flatMap((exchange) => (exchange.event ? payloadProblems(exchange) : callProblems(exchange)))),
  ];
}
