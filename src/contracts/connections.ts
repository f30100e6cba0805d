import { z } from 'zod';

export const roleSchema = z.enum(['library', 'notify', 'forward', 'llm']);
export type Role = z.infer<typeof roleSchema>;

const fieldLookSchema = z.object({
  label: z.string(),
  /** `address` is where secrets are sent, so changing one asks for them again. `choices` holds a list. */
  type: z.enum(['address', 'text', 'number', 'switch', 'choice', 'choices']),
  secret: z.boolean().optional(),
  hint: z.string().optional(),
  placeholder: z.string().optional(),
  options: z.array(z.object({ value: z.string(), label: z.string() })).optional(),
  /** The form offers to make up a secret: this prefix, then 32 random bytes in base64. */
  generatedPrefix: z.string().optional(),
});
/** How the form draws one setting. */
export type FieldLook = z.infer<typeof fieldLookSchema>;

const settingsSchema = z.record(z.string(), z.unknown());
export type ConnectionSettings = z.infer<typeof settingsSchema>;

const connectorFieldSchema = fieldLookSchema.extend({
  name: z.string(),
  required: z.boolean(),
  initial: z.unknown().optional(),
});
export type ConnectorField = z.infer<typeof connectorFieldSchema>;

const connectorFormSchema = z.object({
  kind: z.string(),
  role: roleSchema,
  label: z.string(),
  description: z.string(),
  fields: z.array(connectorFieldSchema),
});
export type ConnectorForm = z.infer<typeof connectorFormSchema>;

export const connectionSchema = z
  .object({
    id: z.string(),
    kind: z.string(),
    name: z.string(),
    enabled: z.boolean(),
    host: z.string().nullable(),
    settings: settingsSchema.describe('Without the secrets.'),
    savedSecrets: z.array(z.string()).describe('The names of the secrets that are stored.'),
    problem: z.string().nullable().describe('Why it cannot be used until it is edited.'),
    lastSuccessAt: z.string().nullable(),
    lastErrorAt: z.string().nullable(),
    lastError: z.string().nullable(),
  })
  .meta({ id: 'Connection' });
export type Connection = z.infer<typeof connectionSchema>;

export const connectionListSchema = z.object({
  connections: z.array(connectionSchema),
  connectors: z.array(connectorFormSchema),
});
export type ConnectionList = z.infer<typeof connectionListSchema>;

export const connectionChangeSchema = z
  .object({
    name: z.string().trim().min(1, 'give a name').max(60),
    enabled: z.boolean(),
    settings: settingsSchema.describe('A setting left out is kept. Null or an empty text clears it.'),
  })
  .partial();
export type ConnectionChange = z.infer<typeof connectionChangeSchema>;

export const newConnectionSchema = connectionChangeSchema.extend({ kind: z.string().max(60) });
export type NewConnection = z.infer<typeof newConnectionSchema>;

export const diagnosisSchema = z.object({ ok: z.boolean(), message: z.string(), testedAt: z.iso.datetime() });
export type Diagnosis = z.infer<typeof diagnosisSchema>;
