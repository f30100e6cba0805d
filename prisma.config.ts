import { defineConfig } from 'prisma/config';

// Studio sends a database's error to its page as JSON, which drops the message, and with it the name of a failed check.
Object.defineProperty(Error.prototype, 'toJSON', {
  configurable: true,
  writable: true,
  value(this: Error) {
    return { ...this, name: this.name, message: this.message };
  },
});

export default defineConfig({
  schema: 'prisma/schema',
  migrations: { path: 'prisma/migrations' },
  datasource: { url: process.env.DATABASE_URL },
});
