export { ClubMissing as default } from '@/components/clubs/ClubMissing';
