export { renderHalf } from './renderHalf';
