import { z } from 'zod';
import type { RouteHandler, RouteSpec } from './route';

type JsonSchema = z.core.JSONSchema.BaseSchema;

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] as const;
export type RouteModule = Partial<Record<(typeof METHODS)[number], RouteHandler>>;

const errorSchema = z.object({ error: z.string(), code: z.string() }).meta({ id: 'Error' });

/** Describes the routes from their own zod schemas. `modules` is keyed by path, such as `/api/books/[id]`. */
export function openApiDocument(modules: Record<string, RouteModule>): object {
  const schemas: Record<string, unknown> = {};

  function describe(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
    const text = JSON.stringify(z.toJSONSchema(schema, { io, unrepresentable: 'any' }));
    const { $schema, $defs, ...described } = JSON.parse(
      text.replaceAll('#/$defs/', '#/components/schemas/'),
    ) as JsonSchema;
    Object.assign(schemas, $defs);
    return described;
  }

  const json = (schema: z.ZodType, io: 'input' | 'output'): object => ({
    'application/json': { schema: describe(schema, io) },
  });

  function operation(path: string, { summary, access, body, upload, query, reply }: RouteSpec): object {
    const { properties = {}, required = [] } = query ? describe(query, 'input') : {};
    const content = upload ? { '*/*': {} } : body && json(body, 'input');
    return {
      summary,
      'x-access': access,
      security: access === 'anyone' ? [] : [{ bearer: [] }],
      parameters: [
        ...[...path.matchAll(/\[(\w+)\]/g)].map(([, name]) => ({
          name,
          in: 'path',
          required: true,
          schema: { type: 'string' },
        })),
        ...Object.entries(properties).map(([name, schema]) => ({
          name,
          in: 'query',
          required: required.includes(name),
          schema,
        })),
      ],
      requestBody: content && { content },
      responses: {
        200: { description: 'Success', content: reply && json(reply, 'output') },
        default: { description: 'A refusal or a failure', content: json(errorSchema, 'output') },
      },
    };
  }

  const paths = Object.entries(modules).map(([path, handlers]) => [
    path.replace(/\[(\w+)\]/g, '{$1}'),
    Object.fromEntries(
      METHODS.flatMap((method) =>
        handlers[method] ? [[method.toLowerCase(), operation(path, handlers[method].spec)]] : [],
      ),
    ),
  ]);
  return {
    openapi: '3.1.0',
    info: { title: 'BookDate', version: '1' },
    paths: Object.fromEntries(paths),
    components: { schemas, securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
  };
}
