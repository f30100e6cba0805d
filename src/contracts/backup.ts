import { z } from 'zod';

export const MAX_BACKUP_UPLOAD_BYTES = 1_000_000_000;

export const backupReasonSchema = z.enum(['daily', 'before-upgrade', 'before-restore']);
export type BackupReason = z.infer<typeof backupReasonSchema>;

export const automaticBackupSchema = z.object({
  name: z.string(),
  reason: backupReasonSchema,
  createdAt: z.string(),
  bytes: z.number(),
  /** Why it could not be restored in a trial. */
  problem: z.string().nullable(),
});
export type AutomaticBackup = z.infer<typeof automaticBackupSchema>;

const backupSummarySchema = z.object({ createdAt: z.string(), rows: z.number() });
export type BackupSummary = z.infer<typeof backupSummarySchema>;

/** `admins` names the accounts that can now manage the install. */
export const restoreSummarySchema = backupSummarySchema.extend({ admins: z.array(z.string()) });
export type RestoreSummary = z.infer<typeof restoreSummarySchema>;
