// It is there after `npm install --prefix peers`.
export { RRuleSet } from 'rrule-rust';
