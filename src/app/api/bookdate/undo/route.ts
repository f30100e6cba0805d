export { POST } from '../swipe/undo/route';
