import { z } from 'zod';
import { idSchema } from './deck';
import { normalize } from './normalize';
import { textUpTo } from './text';

const LONG_NAME = 'use at most 60 characters';

/** As sent it may be longer, by its spaces and separate accents. */
export const nameSchema = textUpTo(1000, LONG_NAME)
  .transform((name) => normalize(name, 'NFC').trim().replace(/\s+/g, ' '))
  .pipe(
    z
      .string()
      .min(1, 'give a name')
      .max(60, LONG_NAME)
      .regex(/^\P{Cc}*$/u, 'use printable characters'),
  );

export const passwordSchema = z.string().min(8, 'use at least 8 characters').max(128, 'use at most 128 characters');

export const readerSchema = z.object({ id: z.string(), name: z.string(), isAdmin: z.boolean() });
export type Reader = z.infer<typeof readerSchema>;

export const signInSchema = z.object({ name: nameSchema, password: z.string().max(128) });
export type SignIn = z.infer<typeof signInSchema>;

/** `token` is an invitation, or the one-time set-up token from the terminal. */
export const signUpSchema = z.object({ name: nameSchema, password: passwordSchema, token: idSchema.optional() });
export type SignUp = z.infer<typeof signUpSchema>;

export const changePasswordSchema = z.object({ current: z.string().max(128), password: passwordSchema });
export type ChangePassword = z.infer<typeof changePasswordSchema>;

export const deleteAccountSchema = z.object({
  password: z.string().max(128).optional().describe('Needed unless the account has none.'),
});

export const newReaderSchema = z.object({ name: nameSchema });

export const newInvitationSchema = z.object({
  name: textUpTo(1000, LONG_NAME)
    .transform((name) => name.trim() || null)
    .pipe(nameSchema.nullable())
    .nullish()
    .describe('Who it is for. Only admins see it.'),
});

export const invitationSchema = z.object({
  id: z.string(),
  name: z.string().nullable(),
  url: z.string(),
  expiresAt: z.string(),
});
export type Invitation = z.infer<typeof invitationSchema>;

/** Where another device can reach this server; `url` is null when it listens only on loopback. */
export const shareLinkSchema = z.object({ url: z.string().nullable(), qrDataUrl: z.string().nullable() });
export type ShareLink = z.infer<typeof shareLinkSchema>;

export const apiTokenSchema = z.object({ id: z.string(), name: z.string(), createdAt: z.string() });
export type ApiToken = z.infer<typeof apiTokenSchema>;
