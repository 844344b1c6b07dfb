// GitHub's published descriptions of its REST and GraphQL APIs, which the loopback GitHub holds each request to.
import { join } from 'node:path';
import Ajv from 'ajv';
import { buildClientSchema } from 'graphql';
import { ROOT, readJson } from './sandbox.js';

// The entries of both packages would load far more than these two files.
const published = (file) => readJson(join(ROOT, 'node_modules/@octokit', file));
const rest = published('openapi/generated/api.github.com.json');
export const graphqlSchema = buildClientSchema(published('graphql-schema/schema.json'));

const bodies = new Ajv({ strict: false });
const parameters = new Ajv({ strict: false, coerceTypes: true, validateFormats: false });

const resolved = (part) => (part.$ref ? rest.components.parameters[part.$ref.split('/').at(-1)] : part);

/** The description takes any key, so a misspelt one would pass. */
const closed = (schema) =>
  JSON.parse(JSON.stringify(schema), (_, part) =>
    part?.type === 'object' ? { ...part, additionalProperties: false } : part,
  );

/** For a route such as "GET /repos/{owner}/{repo}": the parameters in a request's path, and what is wrong with it. */
export function operation(route) {
  const [method, path] = route.split(' ');
  const described = rest.paths[path][method.toLowerCase()];
  const pattern = new RegExp(`^${method} ${path.replace(/\{(\w+)}/g, '(?<$1>[^/]+)')}$`);
  const properties = Object.fromEntries(described.parameters.map(resolved).map(({ name, schema }) => [name, schema]));
  const body = described.requestBody?.content['application/json'].schema;
  return {
    match: (request) => pattern.exec(request)?.groups,
    problem(given, sent) {
      if (!parameters.validate(closed({ type: 'object', properties }), given)) return parameters.errorsText();
      if (!body) return sent === undefined ? undefined : 'takes no body';
      return bodies.validate(closed(body), sent) ? undefined : bodies.errorsText();
    },
  };
}
