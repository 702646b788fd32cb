import { expect, it } from 'vitest';
import { withoutAddresses } from '../../src-main/report/view/alike';

// The ranges are those of RFC 1918 and RFC 6598.
it.each([
  ['172.31.0.9', true],
  ['192.168.4.4', true],
  ['100.64.0.9', true],
  ['172.32.0.9', false],
  ['203.0.113.9', false],
])('takes %s for one more inside host: %s', (address, isInside) => {
  expect(withoutAddresses(`ping ${address}`) === withoutAddresses('ping 10.0.0.5')).toBe(isInside);
});
