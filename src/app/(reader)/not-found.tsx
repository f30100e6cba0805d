export { PageMissing as default } from '@/components/shell/PageMissing';
